import { press, tap } from '../tour/guide.js'
import { comparedMedians, inTurns, material, newPhone, timeTap } from './phone.js'

/** @typedef {import('./phone.js').Page} Page */

/** @type {(page: Page, name: string) => import('playwright-core').Locator} */
const named = (page, name) =>
  page
    .getByRole('button', { name, exact: true })
    .or(page.getByRole('link', { name, exact: true }))
    .last()

/** What is waited for and then tapped, by its selector and its text. The last is the result. */
const PURCHASE = [
  ['button.tile', 'Buy'],
  ['[aria-label^="Add Infantry"]'],
  ['dialog[open] .commit:enabled'],
  ['.notice', 'infantry'],
]

/** @type {(page: Page) => Promise<void>} */
async function goHome(page) {
  await page.goto(page.url().replace(/#.*/, '#/'))
  await page.reload()
  await named(page, 'Continue').waitFor()
  // As long as a thumb takes to get there.
  await page.waitForTimeout(1000)
}

/** @type {(page: Page, result: string) => Promise<number>} */
async function open(page, result) {
  await goHome(page)
  return timeTap(named(page, 'Continue'), result)
}

/**
 * Opens the game and, as soon as its table shows, buys a unit.
 * @type {(page: Page) => Promise<number>}
 */
async function untilTapCounts(page) {
  await goHome(page)
  await page.evaluate((steps) => {
    window.nextTiming = new Promise((resolve) => {
      const play = async (/** @type {Event} */ { timeStamp }) => {
        let at = 0
        for (const [selector = '', text = ''] of steps) {
          const find = () =>
            [...document.querySelectorAll(selector)].find((each) =>
              each.textContent?.includes(text),
            )
          at = await window.paintedWhen(find)
          const control = find()
          if (control instanceof HTMLButtonElement) control.click()
        }
        resolve(at - timeStamp)
      }
      addEventListener('pointerup', play, { once: true })
    })
  }, PURCHASE)
  await named(page, 'Continue').tap()
  const time = await page.evaluate(() => window.nextTiming)
  await page.getByText('saved', { exact: true }).waitFor()
  await tap(page, /^Undo: /)
  await page.getByRole('button', { name: /^Redo: / }).waitFor()
  await page.getByText('saved', { exact: true }).waitFor()
  return time
}

/** @type {Record<string, (page: Page, run: number) => Promise<number>>} In this order. */
const JOBS = {
  'Opening a game, to its table': (page) => open(page, '.treasury-card'),
  '  until a tap counts': untilTapCounts,
  '  until its history is read, and Undo works': (page) => open(page, '[aria-label^="Undo: "]'),
  'Its log': async (page) => {
    await tap(page, 'Table')
    return timeTap(named(page, 'Log'), '.entry')
  },
  'Deleting its first entry: the preview and accepting it': async (page, run) => {
    const toStart = named(page, 'Go to the start')
    if (run === 0 && (await toStart.count()) > 0) await press(toStart)
    await press(page.locator('.entry > button[aria-expanded=false]').last())
    const preview = await timeTap(named(page, 'Delete entry'), 'dialog[open]')
    const accepting = await timeTap(
      page.getByRole('button', { name: /^Correct/ }),
      'header [aria-label^=Undo]',
    )
    await page.locator('dialog[open]').waitFor({ state: 'detached' })
    await tap(page, /^Undo: Deleted/)
    await page.getByRole('button', { name: /^Redo: Deleted/ }).waitFor()
    return preview + accepting
  },
}

/** @type {import('./phone.js').Part} */
export async function longGames(bench) {
  const { globalBackup } = await material()
  const phones = [
    await newPhone(bench, globalBackup(100)),
    await newPhone(bench, globalBackup(10_000)),
  ]
  const lines = []
  for (const [name, job] of Object.entries(JOBS)) {
    const measures = phones.map(
      ({ page, slowly }) =>
        (/** @type {number} */ run) =>
          slowly(() => job(page, run)),
    )
    lines.push([`${name}: 100; 10,000 entries`, comparedMedians(await inTurns(3, measures))])
  }
  for (const { close } of phones) await close()
  return lines
}
