import { guide, loadDice, tap } from './guide.js'

/**
 * What the printed games have that the streamlined one has not.
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function printed1940(page, stop) {
  const { taps, visit } = guide(page, stop)
  /** @type {(...places: string[]) => Promise<void>} */
  const pick = async (...places) => {
    await taps('Capture', 'List')
    for (const place of places) {
      await page.getByRole('searchbox').fill(place)
      await tap(page, new RegExp(`^${place}`))
    }
  }
  await loadDice(page)

  await visit('setup', 'Global as printed', /^Research/)
  await visit('research', 'Start game', 'More', 'Research')
  await visit('research-rolled', 'Roll for us', 'Chart 1')
  await taps(/^Pay 5/)
  await pick('France')
  await visit('capital', /^Details/)
  await visit('bonds', 'Capture France', /end turn$/, '+4')
  await taps(/end turn$/, /end turn$/)
  await pick('Kwangtung', 'Philippines', 'Hawaiian Islands', 'New South Wales')
  await visit('countdown', 'Capture 4 territories')
  await visit('upgrade', 'Build', /^Major complex/)
  await taps('Close', /end turn$/)
  await visit('wars', 'More', 'Wars', 'Germany')
  await visit('china', 'Record it', /^Convoys/, /end turn$/, 'Buy', /^Add Infantry/)
  await visit('britain', /^Buy for/, /end turn$/)
  await visit('buy', 'Buy', /^Add Fighter/, /^Buy for/, /^Add Tank/)
  await visit('bought', /^Buy for/)
  await visit('collect', /^Convoys/)
  await visit('books', 'Close', /^UK Pacific/)
  await visit('score', 'Close', 'Score')
  await taps('Rules')
  await page.getByRole('searchbox').fill('lose my capital')
  await stop('rules')
  await taps('Close', 'Home', 'Pacific as printed', 'Start game')
  await pick('Philippines')
  await visit('grant', 'Capture Philippines')
  await taps('Home')
}
