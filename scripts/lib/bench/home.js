import { gzippedBytes } from './bytes.js'
import { compared, material, medianOf, ms, newPhone } from './phone.js'

/**
 * @param {import('./phone.js').Page} page
 * @param {string} selector
 * @returns {Promise<unknown>} After this, each load sets `timing` to when that was first painted.
 */
function watchFor(page, selector) {
  return page.addInitScript((wanted) => {
    window.timing = window.paintedWhen(() => document.querySelector(wanted))
  }, selector)
}

/** @type {import('./phone.js').Part} */
export async function firstVisit(bench) {
  let bytes = 0
  const time = await medianOf(7, async () => {
    const { page, tools, slow, close } = await newPhone(bench)
    await watchFor(page, 'a[href="#/new/block-campaign"]')
    await tools.send('Network.enable')
    const speed = 1_600_000 / 8
    await tools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: speed,
      uploadThroughput: speed,
    })
    await slow()
    await page.goto(bench.url)
    const { shown, loaded } = await page.evaluate(async () => {
      const at = await window.timing
      return {
        shown: at,
        loaded: performance
          .getEntriesByType('resource')
          .filter(({ startTime }) => startTime < at)
          .map(({ name }) => name),
      }
    })
    bytes = Math.max(
      bytes,
      gzippedBytes(
        loaded.filter((url) => /\.(js|css)$/.test(url)).map((url) => url.slice(bench.url.length)),
      ),
    )
    await close()
    return shown
  })
  return [
    ["Script and style before Home's first control, gzipped", `${(bytes / 1000).toFixed(1)} kB`],
    ['First visit to first control, 1.6 Mbit/s, 150 ms', ms(time)],
  ]
}

/** @type {import('./phone.js').Part} */
export async function home(bench) {
  const { globalBackup } = await material()
  const shown = []
  const listed = []
  for (const count of [5, 500]) {
    const { page, slow, close } = await newPhone(bench, globalBackup(20, count))
    const reloaded = async () => (await page.reload(), page.evaluate(() => window.timing))
    await slow()
    await watchFor(page, 'li a[href^="#/game/"]')
    shown.push(await medianOf(7, reloaded))
    await watchFor(page, 'main[aria-busy=false] li a[href^="#/game/"]')
    listed.push(await medianOf(7, reloaded))
    await close()
  }
  return [
    ['Home with its first games listed: 5; 500 stored', compared(...shown)],
    ['  until all are read', compared(...listed)],
  ]
}
