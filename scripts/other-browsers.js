import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensurePackages } from './lib/packages.js'
import { build, fail, ROOT } from './lib/run.js'
import { serveBuild } from './lib/serve.js'

// Usage: other-browsers.js [firefox] [webkit]. Plays a turn in each, with pictures in test-output/.

ensurePackages()
const { BROWSERS, inBrowser } = await import('./lib/webdriver.js')
const { playTurns } = await import('./lib/webdriver-turns.js')

const asked = process.argv.slice(2)
if (asked.some((name) => !Object.hasOwn(BROWSERS, name)))
  fail(`Usage: other-browsers.js [${Object.keys(BROWSERS).join('] [')}]`)

build()
for (const [name, browser] of Object.entries(BROWSERS)) {
  if (asked.length > 0 && !asked.includes(name)) continue
  const folder = join(ROOT, 'test-output', name)
  mkdirSync(folder, { recursive: true })
  const server = await serveBuild()
  await inBrowser(browser, async (driver) => {
    console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`)
    await playTurns(driver, server, async (job) => {
      writeFileSync(join(folder, `${job}.png`), await driver.takeScreenshot(), 'base64')
      console.log(`  passed: ${job}`)
    })
  }).finally(server.stop)
}
