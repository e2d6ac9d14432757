import cypress from 'cypress'
import { CYPRESS_ENV } from './lib/cypress.js'
import { fail, ROOT } from './lib/run.js'
import { serveBuild } from './lib/serve.js'

// Usage: journeys.js [SPEC...]. Runs the Cypress journeys against dist/, once test.js has built it.

const specs = process.argv.slice(2)
Object.assign(process.env, CYPRESS_ENV, {
  // Imitating a graphics card and drawing the command log would take most of the time.
  ELECTRON_EXTRA_LAUNCH_ARGS: '--disable-gpu --force-prefers-reduced-motion',
  CYPRESS_NO_COMMAND_LOG: '1',
})
const server = await serveBuild()
const outcome = await cypress.run({
  project: ROOT,
  quiet: true,
  config: { e2e: { baseUrl: server.url } },
  ...(specs.length > 0 && { spec: specs.join(',') }),
})
await server.stop()
if ('failures' in outcome) fail(outcome.message)
console.log(`journeys: ${outcome.totalPassed} passed, ${outcome.totalFailed} failed`)
if (outcome.totalFailed > 0 || outcome.totalPassed === 0) process.exitCode = 1
