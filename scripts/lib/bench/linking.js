import { LinkedPhone, pair } from '../linked/linked-phone.js'
import { canMakeNamespaces, PrivateNetwork } from '../linked/namespaces.js'
import { ready, tap } from '../tour/guide.js'
import {
  comparedMedians,
  installStopwatch,
  inTurns,
  material,
  medianOf,
  ms,
  percentile,
  SLOWED,
  timeTap,
} from './phone.js'

const TAPS = 40
const [UNDO, REDO] = ['header [aria-label^=Undo]', 'header [aria-label^=Redo]']

/** @type {(phone: LinkedPhone, backup: string) => Promise<void>} */
async function openBackup({ page, url }, backup) {
  await page.goto(`${url}#/settings`)
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(backup) })
  await page.getByText(': added').waitFor()
  await page.goto(`${url}#/`)
  await tap(page, 'Continue')
  await page.locator(`${UNDO}:enabled`).waitFor()
}

/** @type {(phone: LinkedPhone, name: 'code' | 'game') => Promise<unknown>} Notes when it first reads a code, or paints a game. */
function noteWhen({ page }, name) {
  return page.evaluate((wanted) => {
    const isThere = () =>
      wanted === 'game'
        ? document.querySelector('.link-status')
        : document.querySelector('dialog p[role=status]')?.textContent.includes('Connecting')
    window.timing = new Promise(
      (resolve, reject) =>
        setTimeout(reject, 30_000, new Error('It never showed')) &&
        new MutationObserver(
          () => isThere() && requestAnimationFrame(() => resolve(Date.now())),
        ).observe(document, { childList: true, subtree: true, characterData: true }),
    )
  }, name)
}

/** @type {(inviter: LinkedPhone, joiner: LinkedPhone) => Promise<number>} */
async function timeJoin(inviter, joiner) {
  await Promise.all([noteWhen(inviter, 'code'), noteWhen(joiner, 'game')])
  await pair(inviter, joiner)
  const [scanned = NaN, shown = NaN] = await Promise.all(
    [inviter, joiner].map(({ page }) => page.evaluate(() => window.timing)),
  )
  await tap(joiner.page, 'Back to the game')
  return shown - scanned
}

/** @type {(from: LinkedPhone, others: LinkedPhone[], control: RegExp) => Promise<number>} From a finger lifting until the last of the others has painted. */
async function timeSpread({ page }, others, control) {
  await page.evaluate(() => {
    window.nextTiming = new Promise((resolve) =>
      addEventListener('pointerup', () => resolve(Date.now()), { once: true, capture: true }),
    )
  })
  for (const other of others)
    await other.page.evaluate(() => {
      const read = () => document.querySelector('h1')?.textContent
      const before = read()
      window.timing = new Promise(
        (resolve, reject) =>
          setTimeout(reject, 30_000, new Error('It never showed')) &&
          new MutationObserver(
            (_, observer) =>
              read() !== before &&
              (observer.disconnect(),
              window.paintedWhen(() => true).then(() => resolve(Date.now()))),
          ).observe(document, { characterData: true, childList: true, subtree: true }),
      )
    })
  await tap(page, control)
  const shown = await Promise.all(others.map((other) => other.page.evaluate(() => window.timing)))
  return Math.max(...shown) - (await page.evaluate(() => window.nextTiming))
}

/** @type {(phone: LinkedPhone) => Promise<(run: number) => Promise<number>>} Undo and redo by turns, slowed. */
async function slowedTaps({ page }) {
  const tools = await page.context().newCDPSession(page)
  return async (run) => {
    await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
    const time = await timeTap(page.locator(run % 2 ? REDO : UNDO), UNDO)
    await tools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
    // The other phones share this machine's cores, and must have finished before the next is timed.
    await page.waitForTimeout(300)
    return time
  }
}

/** @type {(page: import('./phone.js').Page) => Promise<void>} Collecting may have a question to confirm. */
async function endTurn(page) {
  await tap(page, /end turn$/)
  await ready(page)
  if (await page.locator('dialog[open]').count()) await tap(page, /end turn$/)
  await page.waitForTimeout(500)
}

/** @type {import('./phone.js').Part} */
export async function linking() {
  const { globalBackup, timeMerge } = await material()
  const merging = [
    'Merging 200 strays into 5,000 entries, in Node',
    ms(await medianOf(3, () => timeMerge(5000))),
  ]
  if (!canMakeNamespaces())
    return [merging, ['Linked phones', 'left out: it needs network namespaces']]
  const network = new PrivateNetwork()
  const [first, alone] = [new LinkedPhone(network), new LinkedPhone(network)]
  const others = [1, 2, 3].map(() => new LinkedPhone(network))
  const phones = [first, alone, ...others]
  try {
    for (const phone of phones) await (await phone.start()).page.evaluate(installStopwatch)
    const backup = globalBackup(1000)
    for (const phone of [first, alone]) await openBackup(phone, backup)
    for (const name of ['More', /^Link phones/]) await tap(first.page, name)
    const joins = []
    for (const other of others) joins.push(await timeJoin(first, other))
    await tap(first.page, 'Back to the game')
    for (const { page } of [first, alone]) await endTurn(page)
    const [spreads = []] = await inTurns(TAPS, [
      (run) => timeSpread(first, others, run % 2 ? /^Redo/ : /^Undo/),
    ])
    const costs = await inTurns(TAPS, [await slowedTaps(alone), await slowedTaps(first)])
    return [
      [
        'A tap on the three other phones: median; 95th percentile',
        [0.5, 0.95].map((share) => ms(percentile(spreads, share))).join('; '),
      ],
      ['Joining 1,000 entries after the last scan, the slowest of three', ms(Math.max(...joins))],
      merging,
      ['A tap, slowed: on one phone; at a table of four', comparedMedians(costs)],
    ]
  } finally {
    for (const phone of phones) phone.close()
    network.close()
  }
}
