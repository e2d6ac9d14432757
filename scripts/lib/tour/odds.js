import { guide, press } from './guide.js'

/**
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function odds(page, stop) {
  const { taps, visit, type } = guide(page, stop)
  const solved = () => page.locator('[aria-busy=false] .figure', { hasText: '%' }).first().waitFor()
  /** @type {(side: string, counts: Record<string, number>) => Promise<void>} */
  const enter = async (side, counts) => {
    await taps(new RegExp(`^${side} `))
    for (const [unit, count] of Object.entries(counts)) {
      await taps(new RegExp(`^Add ${unit},`))
      await type(`${side}: ${unit}`, String(count))
    }
  }
  await visit('empty', 'Tools', 'Odds')
  await taps('Sea')
  await enter('Attacker', { Submarine: 3, Carrier: 3, Fighter: 3 })
  await enter('Defender', { Submarine: 2, Battleship: 2, Transport: 2 })
  await solved()
  await stop('sea')
  await visit('raid', 'Bombing', 'Facility', 'Tactical bombers: one more')
  await visit('volley', 'Blocks', 'Firepower: 2')

  await taps('Home', /^Axis & Allies/, 'Start game', 'Odds')
  await page.getByLabel('Who defends').selectOption({ label: 'France' })
  await enter('France', { Infantry: 19, 'AA gun': 1, Tank: 2, Fighter: 2 })
  await enter('Germany', { Infantry: 17, Artillery: 3, Tank: 6, Fighter: 2, Cruiser: 1 })
  await solved()
  await page.getByLabel('Who defends').scrollIntoViewIfNeeded()
  await stop('land')
  await taps('Details')
  await press(page.getByText('Germany: order of loss'))
  await stop('options')
  await page.getByText('Captures France').scrollIntoViewIfNeeded()
  await stop('figures')
  await page.getByText('Likeliest survivors').last().scrollIntoViewIfNeeded()
  await stop('survivors')
  await enter('Germany', { Infantry: 400 })
  await page.getByText('too many').waitFor()
  await stop('refused')
  await visit('raid-in-game', 'Bombing')
}
