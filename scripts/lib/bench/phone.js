import { loadSource } from '../load-source.js'
import { ready } from '../tour/guide.js'

/**
 * @typedef {{ browser: import('playwright-core').Browser, url: string, release: { url: string, folder: string } }} Bench
 * @typedef {(bench: Bench) => Promise<string[][]>} Part Each line is a measure and its figure.
 * @typedef {import('playwright-core').Page} Page
 * @typedef {Pick<Bench['browser'], 'newContext'>} Maker
 */

export const SLOWED = 4

/** @type {(times: number[], share: number) => number} */
export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN

/** @type {(time: number) => string} */
export const ms = (time) => `${Math.round(time)} ms`

/** @type {(small?: number, large?: number) => string} */
export const compared = (small = NaN, large = NaN) =>
  `${ms(small)}; ${ms(large)} (× ${(large / small).toFixed(2)})`

/**
 * @param {number} runs
 * @param {() => number | Promise<number>} measure
 * @returns {Promise<number>}
 */
export async function medianOf(runs, measure) {
  const times = []
  while (times.length < runs) times.push(await measure())
  return percentile(times, 0.5)
}

/**
 * Identical builds differ by half here unless they take turns, so whatever is compared does.
 * @param {number} runs
 * @param {((run: number) => Promise<number>)[]} measures
 * @returns {Promise<number[][]>} The times of each.
 */
export async function inTurns(runs, measures) {
  /** @type {number[][]} */
  const times = measures.map(() => [])
  for (let run = 0; run < runs; run++)
    for (const [at, measure] of measures.entries()) times[at]?.push(await measure(run))
  return times
}

/** @type {(times: number[][]) => string} The first is the one that the second is measured against. */
export const comparedMedians = (times) => compared(...times.map((each) => percentile(each, 0.5)))

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<unknown>} After this, each load sets `timing` to when that was first painted.
 */
export function watchFor(page, selector) {
  return page.addInitScript((wanted) => {
    window.timing = window.paintedWhen(() => document.querySelector(wanted))
  }, selector)
}

/** Runs in the page. `paintedWhen` gives the time just after the first frame for which a test holds. */
export function installStopwatch() {
  window.paintedWhen = (test) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => (resolve(performance.now()), port1.close())
      const look = () => (test() ? port2.postMessage(null) : requestAnimationFrame(look))
      requestAnimationFrame(look)
    })
}

/**
 * A phone with nothing stored, or with a backup imported. It is not slowed until it is told.
 * @param {{ browser: Maker, url: string }} bench
 * @param {string} [backup]
 */
export async function newPhone({ browser, url }, backup) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  })
  context.setDefaultTimeout(30_000)
  await context.addInitScript(installStopwatch)
  const page = await context.newPage()
  const tools = await context.newCDPSession(page)
  if (backup) {
    await page.goto(`${url}#/settings`)
    const file = { name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(backup) }
    await page.locator('input[type=file]').setInputFiles(file)
    await page.getByText(': added').first().waitFor()
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await page.goto(`${url}#/`)
  }
  const slow = () => tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
  /**
   * Slowing keeps a core busy, so of several phones only the one that is being timed is slowed.
   * @type {(measure: () => Promise<number>) => Promise<number>}
   */
  const slowly = async (measure) => {
    await slow()
    const time = await measure()
    await tools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
    return time
  }
  return { page, tools, slow, slowly, close: () => context.close() }
}

/** @type {(controls: import('playwright-core').Locator) => Promise<{ x: number, y: number }>} */
export async function pointToTap(controls) {
  // What is on the map takes no taps itself, and cannot be scrolled to.
  const isOnMap = await controls.first().evaluate((element) => element instanceof SVGElement)
  if (!isOnMap) await controls.first().click({ trial: true })
  const point = await controls.evaluateAll((elements) =>
    elements
      .map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect()
        return { x: x + width / 2, y: y + height / 2, target: element.closest('.frame') ?? element }
      })
      .filter(({ x, y, target }) => target.contains(document.elementFromPoint(x, y)))
      .map(({ x, y }) => ({ x, y }))
      .at(0),
  )
  if (!point) throw new Error(`Nothing to tap for ${controls}`)
  return point
}

/**
 * From a real tap on the control to the painted frame in which the text of `result` has changed.
 * @param {import('playwright-core').Locator} controls The first that a finger can reach is tapped.
 * @param {string} result A selector.
 * @returns {Promise<number>}
 */
export async function timeTap(controls, result) {
  const page = controls.page()
  await ready(page)
  await controls.first().waitFor()
  const { x, y } = await pointToTap(controls)
  await page.evaluate((selector) => {
    const read = () => {
      const element = document.querySelector(selector)
      return element && (element.getAttribute('aria-label') ?? element.textContent)
    }
    const before = read()
    window.timing = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`The tap did not change ${selector}`)), 15_000)
      addEventListener(
        'pointerup',
        ({ timeStamp }) =>
          window
            .paintedWhen(() => ![before, null].includes(read()))
            .then((at) => resolve(at - timeStamp)),
        { once: true, capture: true },
      )
    })
  }, result)
  await page.touchscreen.tap(x, y)
  return page.evaluate(() => window.timing)
}

/** @returns {Promise<typeof import('./material.js')>} */
export function material() {
  return loadSource('scripts/lib/bench/material.js')
}
