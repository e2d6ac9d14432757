import { tap } from '../tour/guide.js'
import { compared, material, medianOf, ms, newPhone, percentile, timeTap } from './phone.js'

const TURNS = 8
const [SHEET, LAST_ENTRY] = ['dialog[open]', 'header [aria-label^=Undo]']
const MAP_OR_LIST = `${SHEET} .switch [aria-pressed=true]`

/** One turn at the table: what is tapped, and where its result shows. */
const TURN = /** @type {const} */ ([
  ['open Buy', '[class=tile]:text-is("Buy")', SHEET],
  ['add a unit', '[aria-label^="Add Infantry"]', `${SHEET} .left`],
  ['add a unit', '[aria-label^="Add Tank"]', `${SHEET} .left`],
  ['buy', `${SHEET} .commit`, LAST_ENTRY],
  ['open Capture', '[class=tile]:text-is("Capture")', SHEET],
  ['show the list', `${SHEET} [aria-label=List]`, MAP_OR_LIST],
  ['pick a territory', `${SHEET} .rows > button`, `${SHEET} .dock`],
  ['show the map', `${SHEET} [aria-label=Map]`, MAP_OR_LIST],
  ['capture', `${SHEET} .commit`, LAST_ENTRY],
  ['undo', LAST_ENTRY, LAST_ENTRY],
  ['redo', 'header [aria-label^=Redo]', LAST_ENTRY],
  ['open Collect', '.this-turn button:has-text("Convoys")', SHEET],
  ['collect', `${SHEET} .commit`, '.treasury-card h2'],
])

/**
 * @param {import('./phone.js').Bench} bench
 * @param {number} length
 * @returns {Promise<[job: string, time: number][]>}
 */
async function play(bench, length) {
  const { page, slow, close } = await newPhone(bench, (await material()).globalBackup(length))
  await tap(page, 'Continue')
  await page.getByRole('button', { name: /^Undo: / }).waitFor()
  await slow()
  /** @type {[string, number][]} */
  const times = []
  for (let turn = 0; turn < TURNS; turn++)
    for (const [job, control, result] of TURN)
      times.push([job, await timeTap(page.locator(control).first(), result)])
  await close()
  return times
}

/**
 * The least that any tap takes on this machine: one digit changes, and nothing is stored.
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<number>}
 */
async function leastTap(bench) {
  const { page, slow, close } = await newPhone(bench)
  await page.goto('data:text/html,<p id="app"><button onclick="this.textContent++">0</button>')
  await slow()
  const time = await medianOf(15, () => timeTap(page.locator('button'), 'button'))
  await close()
  return time
}

/** @type {import('./phone.js').Part} */
export async function taps(bench) {
  const games = [await play(bench, 100), await play(bench, 10_000)]
  /** @type {(share: number, job?: string) => number[]} */
  const at = (share, job) =>
    games.map((times) =>
      percentile(
        times.filter(([each]) => !job || each === job).map(([, time]) => time),
        share,
      ),
    )
  return [
    ['Tap to painted result, 95th percentile: 100; 10,000', compared(...at(0.95))],
    ['  median for a page with one button', ms(await leastTap(bench))],
    ['  median', at(0.5).map(ms).join('; ')],
    ...[...new Set(TURN.map(([job]) => job))].map((job) => [
      `  median to ${job}`,
      at(0.5, job).map(ms).join('; '),
    ]),
  ]
}
