import { spawn } from 'node:child_process'
import { optionsInProject } from './run.js'

/** @typedef {{ name: string, passed: boolean, seconds: number }} Outcome */

/**
 * Starts a program, and prints its output in one piece when it ends, so that others can run beside it.
 * @param {string} name
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<Outcome>}
 */
export function startJob(name, command, args) {
  console.log(`Started: ${name}`)
  const started = Date.now()
  const child = spawn(command, args, optionsInProject({ stdio: ['ignore', 'pipe', 'pipe'] }))
  let output = ''
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (more) => (output += more))
  child.on('error', (error) => (output += error.message))
  return new Promise((resolve) =>
    child.on('close', (status) => {
      const outcome = { name, passed: status === 0, seconds: (Date.now() - started) / 1000 }
      console.log(`\n===== ${describe(outcome)} =====\n${output}`)
      resolve(outcome)
    }),
  )
}

/**
 * Waits for every job, lists how each went, and fails the script if any failed.
 * @param {Promise<Outcome>[]} jobs
 * @returns {Promise<void>}
 */
export async function finishJobs(jobs) {
  const outcomes = await Promise.all(jobs)
  console.log(outcomes.map(describe).join('\n'))
  if (outcomes.some(({ passed }) => !passed)) process.exitCode = 1
}

/** @type {(outcome: Outcome) => string} */
const describe = ({ name, passed, seconds }) =>
  `${passed ? 'Passed' : 'FAILED'}: ${name} (${Math.round(seconds)} s)`
