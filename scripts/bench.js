import { offlineBytes } from './lib/bench/bytes.js'
import { corrections } from './lib/bench/corrections.js'
import { firstVisit, home } from './lib/bench/home.js'
import { longGames } from './lib/bench/long-games.js'
import { memory } from './lib/bench/memory.js'
import { SLOWED } from './lib/bench/phone.js'
import { odds, rosters } from './lib/bench/sums.js'
import { taps } from './lib/bench/taps.js'
import { launchChromium } from './lib/chromium.js'
import { ensurePackages } from './lib/packages.js'
import { build, fail } from './lib/run.js'
import { serveBuild } from './lib/serve.js'

const PARTS = {
  'first-visit': firstVisit,
  offline: offlineBytes,
  taps,
  'long-games': longGames,
  home,
  memory,
  corrections,
  rosters,
  odds,
}

const asked = process.argv.slice(2)
if (asked.some((name) => !Object.hasOwn(PARTS, name)))
  fail(`Usage: bench.js [${Object.keys(PARTS).join('] [')}]`)

ensurePackages()
build()
const server = await serveBuild()
const browser = await launchChromium()
console.log(
  `Chromium ${browser.version()}, CPU slowed ${SLOWED} times; Node ${process.versions.node}`,
)
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue
    for (const [measure = '', figure] of await part({ browser, url: server.url }))
      console.log(`${measure.padEnd(58)} ${figure}`)
  }
} finally {
  await browser.close()
  await server.stop()
}
