import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { findChromium } from '../chromium.js'
import { gzippedBytes } from './bytes.js'
import { comparedMedians, inTurns, newPhone, watchFor } from './phone.js'

const FIRST_CONTROL = 'a[href="#/new/block-campaign"]'
const UNDO = '[aria-label^="Undo: "]'
/** For the browser to finish its own start, and to write what it has compiled. */
const SETTLING_MS = 600
const BYTES_PER_SECOND = 1_600_000 / 8

/**
 * Opens the app on a new phone and a slow network, and taps the first control as soon as it shows.
 * @param {import('./phone.js').Bench} bench
 * @param {string} url
 * @returns {Promise<{ control: number, setUp: number, loaded: string[] }>}
 */
async function visit({ browser }, url) {
  const { page, tools, slow, close } = await newPhone({ browser, url })
  await watchFor(page, FIRST_CONTROL)
  await page.addInitScript((selector) => {
    const canStart = () =>
      [...document.querySelectorAll('button:enabled')].some(
        ({ textContent }) => textContent?.trim() === 'Start game',
      )
    window.nextTiming = window.timing.then(() => {
      const link = document.querySelector(selector)
      if (link instanceof HTMLElement) link.click()
      return window.paintedWhen(canStart)
    })
  }, FIRST_CONTROL)
  await tools.send('Network.enable')
  await tools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  })
  await slow()
  await page.goto(url, { waitUntil: 'commit' })
  const times = await page.evaluate(async () => {
    const [control, setUp] = [await window.timing, await window.nextTiming]
    const loaded = performance
      .getEntriesByType('resource')
      .filter(({ startTime, duration }) => startTime + duration < control)
      .map(({ name }) => name)
    return { control, setUp, loaded }
  })
  await close()
  return times
}

/** @type {import('./phone.js').Part} */
export async function firstVisit(bench) {
  /** @type {number[][]} */
  const setUps = [[], []]
  let bytes = 0
  const visits = [bench.release.url, bench.url].map((url, at) => async () => {
    const { control, setUp, loaded } = await visit(bench, url)
    const code = loaded.filter((name) => name.startsWith(bench.url) && /\.(js|css)$/.test(name))
    bytes = Math.max(
      bytes,
      gzippedBytes(['index.html', ...code.map((name) => name.slice(bench.url.length))]),
    )
    setUps[at]?.push(setUp)
    return control
  })
  const controls = await inTurns(5, visits)
  return [
    ['First visit to the first control: the release; now', comparedMedians(controls)],
    ['  to a usable set-up, after tapping at once', comparedMedians(setUps)],
    [
      '  what has arrived by then of the page, script and style, gzipped',
      `${(bytes / 1000).toFixed(1)} kB`,
    ],
  ]
}

/**
 * A phone that keeps its profile on disk, with the code that Chromium has compiled, between starts.
 * @param {string} url
 * @param {string} backup
 * @returns {Promise<{ start: () => Promise<number>, remove: () => void }>}
 */
async function installedPhone(url, backup) {
  const { chromium } = await import('playwright-core')
  const profile = mkdtempSync(join(tmpdir(), 'adjutant-phone-'))
  /** @type {import('./phone.js').Maker} */
  const browser = {
    newContext: (options) =>
      chromium.launchPersistentContext(profile, { ...options, executablePath: findChromium() }),
  }
  const first = await newPhone({ browser, url }, backup)
  await first.page.getByRole('link', { name: 'Continue' }).first().click()
  await first.page.locator(UNDO).waitFor()
  const game = first.page.url()
  await first.close()

  /** @returns {Promise<number>} */
  async function start() {
    const { page, slow, close } = await newPhone({ browser, url })
    await page.context().setOffline(true)
    await watchFor(page, UNDO)
    await page.waitForTimeout(SETTLING_MS)
    await slow()
    await page.goto(game)
    const time = await page.evaluate(() => window.timing)
    await page.waitForTimeout(SETTLING_MS)
    await close()
    return time
  }
  return { start, remove: () => rmSync(profile, { recursive: true }) }
}

/** @type {import('./phone.js').Part} */
export async function warmStart({ url, release }) {
  // The release reads only its own format, so its own benchmark writes the game.
  const old = await import(pathToFileURL(join(release.folder, 'scripts/lib/bench/phone.js')).href)
  const backup = (await old.material()).globalBackup(100)
  const phones = [await installedPhone(release.url, backup), await installedPhone(url, backup)]
  const times = await inTurns(
    7,
    phones.map(({ start }) => start),
  )
  for (const { remove } of phones) remove()
  return [['Warm start into a game, offline: the release; now', comparedMedians(times)]]
}
