import { guide, tap } from './guide.js'

/**
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function global1940(page, stop) {
  const { taps, visit, type } = guide(page, stop)
  await visit('setup', /^Global 1940/)
  await taps(/^Germany/)
  await type(/^Played by/, 'Ada')
  await stop('power')
  await taps('Done', /^Already under way/)
  await page.getByRole('searchbox').fill('finl')
  await stop('setup-options')
  await visit('setup-place', /^Finland/)
  await taps('Close', 'Start game', 'Buy', 'Tank: one more', 'Tank: one more', 'Infantry: one more')
  await visit('buy', 'Submarine: one more')
  await visit('buy-where', 'Where it is built')
  await visit('capture-pick', /^Buy for/, 'Capture')
  await visit('capture', /^France/)
  await taps('Capture, and pick another', /^Finland/, 'Capture', 'Raid', /^United Kingdom/)
  await tap(page, '6', 'Damage to the factory')
  await stop('raid')
  await visit('table', 'Record raid')
  await visit('collect', /end turn$/)
  await visit('collect-why', 'Why')
  await visit('build', /end turn$/, 'Build')
  await visit('books', 'Close', /^Britain/)
  await visit('draft', 'Draft the next order', 'Fighter: one more')
  await visit('places', 'Keep the draft', 'Places', 'Damaged')
  await visit('score', 'Score')
  await visit('charts', 'By power')
  await visit('log', 'Log', /^Germany collected/)
  await taps('Rules')
  await page.getByRole('searchbox').fill('units and costs')
  await stop('rules')
  await taps('Close', 'Home')
}
