import { join } from 'node:path'
import { offlineBytes } from './lib/bench/bytes.js'
import { corrections } from './lib/bench/corrections.js'
import { mapFrames } from './lib/bench/map.js'
import { builtRelease } from './lib/release.js'
import { firstVisit, warmStart } from './lib/bench/starts.js'
import { home } from './lib/bench/home.js'
import { linking } from './lib/bench/linking.js'
import { longGames } from './lib/bench/long-games.js'
import { memory } from './lib/bench/memory.js'
import { odds } from './lib/bench/odds.js'
import { pairing } from './lib/bench/pairing.js'
import { SLOWED } from './lib/bench/phone.js'
import { rosters } from './lib/bench/rosters.js'
import { taps } from './lib/bench/taps.js'
import { launchChromium } from './lib/chromium.js'
import { ensurePackages } from './lib/packages.js'
import { build, fail } from './lib/run.js'
import { serveBuild } from './lib/serve.js'

const PARTS = {
  'first-visit': firstVisit,
  'warm-start': warmStart,
  offline: offlineBytes,
  taps,
  map: mapFrames,
  'long-games': longGames,
  home,
  memory,
  corrections,
  rosters,
  odds,
  linking,
  pairing,
}

const asked = process.argv.slice(2)
if (asked.some((name) => !Object.hasOwn(PARTS, name)))
  fail(`Usage: bench.js [${Object.keys(PARTS).join('] [')}]`)

ensurePackages()
build()
const server = await serveBuild()
const releaseFolder = builtRelease()
const releaseServer = await serveBuild('/', join(releaseFolder, 'dist'))
const browser = await launchChromium()
console.log(
  `Chromium ${browser.version()}, CPU slowed ${SLOWED} times; Node ${process.versions.node}`,
)
const bench = {
  browser,
  url: server.url,
  release: { url: releaseServer.url, folder: releaseFolder },
}
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue
    for (const [measure = '', figure] of await part(bench))
      console.log(`${measure.padEnd(66)} ${figure}`)
  }
} finally {
  await browser.close()
  await server.stop()
  await releaseServer.stop()
}
