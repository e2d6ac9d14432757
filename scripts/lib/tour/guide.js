import { lowerGuard, settle } from './readiness.js'

/** @typedef {import('playwright-core').Page} Page */

/**
 * Waits until the last tap has had its effect, and lets the next one count wherever it lands.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function ready(page) {
  await page.evaluate(`(${settle})().then(${lowerGuard})`)
}

/**
 * Taps a control that `tap` cannot find by its name alone.
 * @param {import('playwright-core').Locator} control
 * @returns {Promise<void>}
 */
export async function press(control) {
  await ready(control.page())
  await control.click()
}

/** These lead to another screen once storage has answered. Use `press` where one is to be refused. */
const OPENS_AFTER_STORAGE = /^(Start game|Rematch|Sample: )/

/** @type {(url: string) => string} */
const screenOf = (url) => url.replace(/\?.*/, '')

/**
 * Taps the button or link of that name on the topmost sheet, or else on the screen.
 * @param {Page} page
 * @param {string | RegExp} name
 * @param {string} [group] The group of controls that it is in.
 * @returns {Promise<void>}
 */
export async function tap(page, name, group) {
  const top = page.locator('#app:not(:has(dialog[open])), dialog[open]').last()
  const scope = group ? top.getByRole('group', { name: group }) : top
  const named = { name, exact: typeof name === 'string' }
  const control = scope
    .getByRole('button', named)
    .or(scope.getByRole('link', named))
    .or(scope.getByRole('switch', named))
  await ready(page)
  const to = await control.first().getAttribute('href')
  const from = page.url()
  await control.first().click()
  // A screen's code may have to load first.
  if (to && !from.endsWith(to)) await page.waitForURL((url) => url.href !== from)
  if (OPENS_AFTER_STORAGE.test(String(name)))
    await page.waitForURL(({ href }) => screenOf(href) !== screenOf(from))
}

/**
 * The app's dice then show 6, 5, 4 and so on, so that every walk sees the same screens.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export function loadDice(page) {
  return page.evaluate(() => {
    const draw = crypto.getRandomValues.bind(crypto)
    let thrown = 0
    crypto.getRandomValues = (values) => {
      if (!(values instanceof Uint32Array)) return draw(values)
      values.set(values.map(() => ((5.5 - (thrown++ % 6)) / 6) * 2 ** 32))
      return values
    }
  })
}

/** @typedef {(name: string) => Promise<void>} Stop */

/**
 * @param {Page} page
 * @param {Stop} stop
 */
export function guide(page, stop) {
  /** @type {(...names: (string | RegExp)[]) => Promise<void>} */
  const taps = async (...names) => {
    for (const name of names) await tap(page, name)
  }
  /** @type {(name: string, ...names: (string | RegExp)[]) => Promise<void>} */
  const visit = async (name, ...names) => {
    await taps(...names)
    await stop(name)
  }
  /** @type {(label: string | RegExp, text: string) => Promise<void>} */
  const type = (label, text) => page.getByRole('textbox', { name: label }).last().fill(text)

  return { taps, visit, type }
}
