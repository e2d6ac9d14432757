import { guide, tap } from './guide.js'

/**
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function global1940(page, stop) {
  const { taps, visit, type } = guide(page, stop)
  /** @type {(name: string, ...names: (string | RegExp)[]) => Promise<void>} */
  const visitMap = async (name, ...names) => {
    await taps(...names)
    await page.locator('.world-map [data-label]:visible').first().waitFor()
    await stop(name)
  }

  await visit('setup', /^Axis & Allies/)
  await taps(/^Germany/)
  await type(/^Played by/, 'Ada')
  await stop('power')
  await visitMap('setup-map', 'Done', /^Already under way/, /^Copy the board/)
  await taps('Done')
  await page.getByRole('searchbox').fill('finl')
  await stop('setup-options')
  await visit('setup-place', /^Finland/)
  await taps('Close', 'Start game', 'Buy', /^Add Tank/, /^Add Tank/, /^Add Infantry/)
  await visit('buy', /^Add Sub/)
  await visit('buy-where', /Change$/)
  await visitMap('capture-map', /^Buy for/, 'Capture')
  await visit('capture-list', 'List', /^France/, /^Finland/)
  await visitMap('capture', 'Map')
  await visit('capture-details', /^Details/)
  await visitMap('raid-map', 'Capture 2 territories', 'Bomb')
  await taps('List', /^United Kingdom/)
  await tap(page, '6', 'Damage to the factory')
  await stop('raid')
  await visit('table', 'Record bombing raid')
  await visit('collect', /^Convoys/)
  await visit('collect-why', /Why not/)
  await visit('collect-dice', /^Work it out/, /^Sea zone 125/, 'Add a 3', 'Add a 5')
  await visit('collect-roll', 'Clear', 'Roll for us')
  await visit('build-list', /end turn$/, 'Build', /^Air base/, /^Volgograd/)
  await visitMap('build', 'Map')
  await visit('books', 'Close', /^(Britain|UK)/)
  await visit('draft', 'Plan the next purchase', /^Add Fighter/)
  await visitMap('map', 'Keep the draft', 'Territories')
  await visit('map-regions', /other regions/)
  await visit('places', 'World', 'List', 'Damaged')
  await visit('places-front', 'Front line')
  await visitMap('score', 'Score')
  await visit('charts', 'By power')
  await visit('log', 'Log', /^Germany collected/)
  await taps('Rules')
  await page.getByRole('searchbox').fill('units and costs')
  await stop('rules')
  await taps('Close', 'Home')
}
