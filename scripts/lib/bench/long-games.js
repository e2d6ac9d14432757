import { tap } from '../tour/guide.js'
import { material, medianOf, ms, newPhone, timeTap } from './phone.js'

/**
 * @param {import('./phone.js').Bench} bench
 * @param {number} length
 * @returns {Promise<Record<string, number>>}
 */
async function measure(bench, length) {
  const { page, slow, close } = await newPhone(bench, (await material()).globalBackup(length))
  const named = (name) =>
    page
      .getByRole('button', { name, exact: true })
      .or(page.getByRole('link', { name, exact: true }))
      .last()
  await slow()
  const opening = await medianOf(5, async () => {
    await page.goto(`${bench.url}#/`)
    await page.reload()
    await named('Continue').waitFor()
    // As long as a thumb takes to get there.
    await page.waitForTimeout(1000)
    return timeTap(named('Continue'), '.treasury-card')
  })
  const log = await medianOf(5, async () => {
    await tap(page, 'Table')
    return timeTap(named('Log'), '.entry')
  })
  await tap(page, 'Go to the start')
  const [previews, accepts] = [[], []]
  while (accepts.length < 3) {
    await page.locator('.entry > button[aria-expanded=false]').last().click()
    previews.push(await timeTap(named('Strike'), 'dialog[open]'))
    accepts.push(
      await timeTap(page.getByRole('button', { name: /^Correct/ }), 'header [aria-label^=Undo]'),
    )
    await page.locator('dialog[open]').waitFor({ state: 'detached' })
    await tap(page, /^Undo: Struck/)
    await page.getByRole('button', { name: /^Redo: Struck/ }).waitFor()
  }
  await close()
  const middle = (times) => medianOf(times.length, () => times.pop())
  return {
    'Opening a game': opening,
    'Its log': log,
    'Striking its first entry, the preview': await middle(previews),
    'Striking its first entry, accepting': await middle(accepts),
  }
}

/** @type {import('./phone.js').Part} */
export async function longGames(bench) {
  const [short, long] = [await measure(bench, 1000), await measure(bench, 10_000)]
  return Object.keys(short).map((name) => [
    `${name}: 1,000; 10,000`,
    `${ms(short[name])}; ${ms(long[name])} (× ${(long[name] / short[name]).toFixed(1)})`,
  ])
}
