import { tap } from '../tour/guide.js'
import { material, ms, newPhone, percentile, timeTap } from './phone.js'

const TURNS = 12
const [SHEET, TITLE, LAST_ENTRY] = ['dialog[open]', 'dialog[open] h2', 'header [aria-label^=Undo]']

/** One turn at the table: what is tapped, and where its result shows. */
const TURN = [
  ['open Buy', '[class=tile]:text-is("Buy")', SHEET],
  ['add a unit', '[aria-label="Infantry: one more"]', `${SHEET} .dock`],
  ['add a unit', '[aria-label="Tank: one more"]', `${SHEET} .dock`],
  ['buy', `${SHEET} .commit`, LAST_ENTRY],
  ['open Capture', '[class=tile]:text-is("Capture")', SHEET],
  ['pick a place', `${SHEET} .rows > button`, TITLE],
  ['capture', `${SHEET} .commit`, LAST_ENTRY],
  ['undo', LAST_ENTRY, LAST_ENTRY],
  ['redo', 'header [aria-label^=Redo]', LAST_ENTRY],
  ['open Collect', '.screen > .dock button', SHEET],
  ['collect', `${SHEET} .commit`, '.treasury-card h2'],
]

/**
 * @param {import('./phone.js').Bench} bench
 * @param {number} length
 * @returns {Promise<[job: string, time: number][]>}
 */
async function play(bench, length) {
  const { page, slow, close } = await newPhone(bench, (await material()).globalBackup(length))
  await tap(page, 'Continue')
  await slow()
  const times = []
  for (let turn = 0; turn < TURNS; turn++)
    for (const [job, control, result] of TURN)
      times.push([job, await timeTap(page.locator(control).first(), result)])
  await close()
  return times
}

/** @type {import('./phone.js').Part} */
export async function taps(bench) {
  const games = [await play(bench, 100), await play(bench, 10_000)]
  const at = (share, job) =>
    games.map((times) =>
      percentile(
        times.filter(([each]) => !job || each === job).map(([, time]) => time),
        share,
      ),
    )
  const [short, long] = at(0.95)
  return [
    [
      'Tap to painted result, 95th percentile: 100; 10,000',
      `${ms(short)}; ${ms(long)} (× ${(long / short).toFixed(2)})`,
    ],
    ['  median', at(0.5).map(ms).join('; ')],
    ...[...new Set(TURN.map(([job]) => job))].map((job) => [
      `  median to ${job}`,
      at(0.5, job).map(ms).join('; '),
    ]),
  ]
}
