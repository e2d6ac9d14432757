import { ensureCypress } from './lib/cypress.js'
import { ensurePackages } from './lib/packages.js'
import { build, fail, run } from './lib/run.js'
import { finishJobs, startJob } from './lib/side-by-side.js'
import { ensureSystemPackages } from './lib/system.js'

/** @type {Record<'browser' | 'journeys' | 'layouts' | 'upgrade', [command: string, args: string[]]>} */
const LAYERS = {
  browser: ['vitest', ['run', '--project', 'browser']],
  journeys: ['node', ['scripts/journeys.js']],
  layouts: ['vitest', ['run', '--project', 'layouts']],
  upgrade: ['vitest', ['run', '--project', 'upgrade']],
}

const [only, ...filters] = process.argv.slice(2)
const layer = Object.entries(LAYERS).find(([name]) => name === only)?.[1]
if (only && !layer) fail(`Usage: test.js [${Object.keys(LAYERS).join('|')}]`)
const needsCypress = !only || only === 'journeys'

ensurePackages()
ensureSystemPackages(needsCypress)
if (needsCypress) ensureCypress()
// From here on dist/ is only read.
build()
if (layer) run(layer[0], [...layer[1], ...filters])
else
  await finishJobs([
    startJob('the checks and unit tests', 'npm', ['run', '-s', 'check']),
    startJob('the browser tests', ...LAYERS.browser),
    startJob('the journeys', ...LAYERS.journeys),
  ])
