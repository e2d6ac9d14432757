import { press, tap } from '../tour/guide.js'
import { material, medianOf, compared, newPhone, percentile, timeTap } from './phone.js'

/**
 * @param {import('./phone.js').Bench} bench
 * @param {number} length
 * @returns {Promise<Record<string, number>>}
 */
async function measure(bench, length) {
  const { page, slow, close } = await newPhone(bench, (await material()).globalBackup(length))
  /** @param {string} name */
  const named = (name) =>
    page
      .getByRole('button', { name, exact: true })
      .or(page.getByRole('link', { name, exact: true }))
      .last()
  await slow()
  const wholes = /** @type {number[]} */ ([])
  const opening = await medianOf(3, async () => {
    await page.goto(`${bench.url}#/`)
    await page.reload()
    await named('Continue').waitFor()
    // As long as a thumb takes to get there.
    await page.waitForTimeout(1000)
    const [shown, whole] = await Promise.all([
      timeTap(named('Continue'), '.treasury-card'),
      page.evaluate(() =>
        window.paintedWhen(() => document.querySelector('[aria-label^="Undo: "]')),
      ),
    ])
    wholes.push(whole - (await page.evaluate(() => window.tappedAt)))
    return shown
  })
  const log = await medianOf(3, async () => {
    await tap(page, 'Table')
    return timeTap(named('Log'), '.entry')
  })
  await tap(page, 'Go to the start')
  const previews = []
  const accepts = []
  while (accepts.length < 3) {
    await press(page.locator('.entry > button[aria-expanded=false]').last())
    previews.push(await timeTap(named('Delete entry'), 'dialog[open]'))
    accepts.push(
      await timeTap(page.getByRole('button', { name: /^Correct/ }), 'header [aria-label^=Undo]'),
    )
    await page.locator('dialog[open]').waitFor({ state: 'detached' })
    await tap(page, /^Undo: Deleted/)
    await page.getByRole('button', { name: /^Redo: Deleted/ }).waitFor()
  }
  await close()
  return {
    'Opening a game': opening,
    '  until its history is read too': percentile(wholes, 0.5),
    'Its log': log,
    'Deleting its first entry, the preview': percentile(previews, 0.5),
    'Deleting its first entry, accepting': percentile(accepts, 0.5),
  }
}

/** @type {import('./phone.js').Part} */
export async function longGames(bench) {
  const [short, long] = [await measure(bench, 1000), await measure(bench, 10_000)]
  return Object.entries(long).map(([name, time]) => [
    `${name}: 1,000; 10,000`,
    compared(short[name], time),
  ])
}
