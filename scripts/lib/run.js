import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * The options to run a program from the project's root, with the project's own tools on the path.
 * @param {Options} options
 * @returns {Options}
 */
export function optionsInProject(options) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter)
  return {
    cwd: ROOT,
    stdio: 'inherit',
    // On Windows npm and its tools are batch files.
    shell: process.platform === 'win32',
    ...options,
    env: { ...process.env, PATH, ...options.env },
  }
}

/**
 * Runs a program in the project, and waits for it.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {import('node:child_process').SpawnSyncReturns<string | Buffer>}
 */
export function attempt(command, args, options = {}) {
  return spawnSync(command, args, optionsInProject(options))
}

/**
 * The same, but a failure ends the script.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {void}
 */
export function run(command, args, options) {
  const { status, error } = attempt(command, args, options)
  if (status !== 0)
    fail(`Failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`)
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`)
  process.exit(1)
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function onPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path))
}

/**
 * Writes `dist/`. It leaves stdout alone, where npm may be asked for JSON.
 * @returns {void}
 */
export function build() {
  run('vite', ['build', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] })
}
