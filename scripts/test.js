import { CYPRESS_ENV, ensureCypress } from './lib/cypress.js'
import { ensurePackages } from './lib/packages.js'
import { build, fail, ROOT, run } from './lib/run.js'
import { serveBuild } from './lib/serve.js'
import { ensureSystemPackages } from './lib/system.js'

const [only, ...filters] = process.argv.slice(2)
if (only && only !== 'browser' && only !== 'journeys') fail('Usage: test.js [browser|journeys]')

ensurePackages()
ensureSystemPackages()
if (only !== 'browser') ensureCypress()
if (!only) run('npm', ['run', '-s', 'check'])
build()
if (only !== 'journeys') run('vitest', ['run', '--project', 'browser', ...filters])
if (only !== 'browser') await runJourneys()

/** @returns {Promise<void>} */
async function runJourneys() {
  Object.assign(process.env, CYPRESS_ENV)
  const { default: cypress } = await import('cypress')
  const server = await serveBuild()
  const outcome = await cypress.run({
    project: ROOT,
    config: { e2e: { baseUrl: server.url } },
    ...(filters.length > 0 && { spec: filters.join(',') }),
  })
  await server.stop()
  if ('failures' in outcome) fail(outcome.message)
  console.log(`journeys: ${outcome.totalPassed} passed, ${outcome.totalFailed} failed`)
  if (outcome.totalFailed > 0 || outcome.totalPassed === 0) process.exitCode = 1
}
