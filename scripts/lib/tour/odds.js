import { guide, press } from './guide.js'

/**
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function odds(page, stop) {
  const { taps, visit, type } = guide(page, stop)
  const solved = () => page.locator('[aria-busy=false] button').waitFor()
  await visit('empty', 'Odds')
  await taps('Sea')
  for (const unit of ['Submarine', 'Carrier', 'Fighter']) await type(`Attacker: ${unit}`, '3')
  for (const unit of ['Submarine', 'Battleship', 'Transport']) await type(`Defender: ${unit}`, '2')
  await solved()
  await stop('sea')
  await visit('raid', 'Raid', 'Facility', 'Tactical bombers: one more')
  await visit('volley', 'Blocks', 'Firepower: one more')

  await taps('Home', /^Global 1940/, 'Start game', 'Odds')
  await page.getByLabel('Against').selectOption({ label: 'France' })
  for (const [unit, count] of Object.entries({
    Infantry: 17,
    Artillery: 3,
    Tank: 6,
    Fighter: 2,
    Cruiser: 1,
  }))
    await type(`Germany: ${unit}`, String(count))
  for (const [unit, count] of Object.entries({ Infantry: 19, AAA: 1, Tank: 2, Fighter: 2 }))
    await type(`France: ${unit}`, String(count))
  await solved()
  await page.getByLabel('Against').scrollIntoViewIfNeeded()
  await stop('land')
  await press(page.getByText('Germany: order of loss'))
  await page.getByText('Most rounds').scrollIntoViewIfNeeded()
  await stop('options')
  await visit('figures', /All the figures/)
  await page.getByText('Likeliest survivors').last().scrollIntoViewIfNeeded()
  await stop('survivors')
  await type('Germany: Infantry', '400')
  await page.getByText('too many').waitFor()
  await stop('refused')
  await visit('raid-in-game', 'Raid')
}
