import { guide, loadDice, press, tap } from './guide.js'

/**
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function campaign(page, stop) {
  const { taps, visit, type } = guide(page, stop)
  await stop('home-empty')
  await visit(
    'hex',
    'Hex check',
    /Forest/,
    'Town',
    'Battle over',
    ...Array(3).fill('Army units: one more'),
  )
  await visit('hex-coast', /Coast/, 'Carriers: one more')
  await taps('Clear the counts', 'Home', 'Verdict')
  await type('Point limit', '1500')
  await type(/Blue/, '812')
  await type(/Red/, '745')
  await stop('verdict')
  await visit('settings', 'Home', 'Settings')
  await visit('rules', 'Home', 'Rules')

  await visit('setup', 'Close', /^Block campaign/)
  await type('Game name', 'Saturday at the club')
  await visit('army', /^Army calculator/, /^Armor: \+ Block/, /^Infantry: \+ Block/)
  await taps('Close', 'Add a neutral place')
  await type('Name', 'Millbridge')
  await visit('setup-place', /^Training camp/)
  await visit('setup-places', 'Save')
  await visit('table-opening', 'Start game')
  await visit('army-in-game', 'Checks', /^Army calculator/)
  await taps('Close', 'Table')

  await visit('buy', 'Buy', /^Infantry: \+ Step/, /^Infantry: \+ Step/, /^Armor: \+ Block/)
  await visit('buy-where', 'Where it is built')
  await visit('buy-objection', 'What to buy', /^Battleship: \+ Block/)
  await visit('rule-of-objection', /^Rule: Where/)
  await taps('Close', /^Battleship: take/, /^Buy for/)
  await visit('raid-pick', 'Raid')
  await taps(/^Red's Capital/)
  await tap(page, '6', 'Damage to the factory')
  await tap(page, '2', 'Damage to the air base')
  await stop('raid')
  await taps(
    'Record raid',
    'Raid',
    /^Red's Port/,
    'Odds, or roll here',
    'Tactical bombers: one more',
  )
  await loadDice(page)
  await visit('raid-dice', 'Strategic bombers: one more', 'Roll')
  await taps('We rolled', '5', 'Record raid')
  await visit('block-lost', 'Block lost')
  await taps('Red lost a block: Artillery', /end turn$/)

  await visit('repair', 'Repair', '2 to functional')
  await visit('build', 'Close', 'Build', /^Training camp 5/)
  await taps('Build training camp', 'Resource')
  await page.locator('dialog[open] [type=radio]').first().waitFor()
  await press(page.getByRole('radio').first())
  await stop('resource')
  await taps('Deliver Resource', 'Block lost', 'Blue lost a block: Heavy Armor', /end turn$/)

  await visit('places', 'Places', 'Damaged')
  await visit('place', /^Red's Capital/)
  await visit('edit-place', 'Edit')
  await visit('capture-pick', 'Close', 'Table', 'Capture')
  await visit('add-place', 'Add a place')
  await visit('capture', 'Back', /^Red's Capital/)
  await visit('table', 'Capture')
  await visit('books', /^\d+ PP$/)
  await visit('income', /^Income/)
  await visit('rename-player', 'Rename player')
  await visit('books-of-other', 'Close', /^Red \+/)
  await visit('by-hand', 'Close', 'By hand')
  await visit('give-turn', /^Who is to play/)
  await taps('Back', /^Treasury of Red/)
  await type('New number', '2.5')
  await stop('set-number')
  await visit('checks', 'Close', 'Checks')
  await visit('log', 'Log', /^Blue captured/)
  await visit('log-undone', 'Undo')
  await visit('survivors', 'Redo', 'Score', 'Half strength', 'Armor: one more')
  await taps('Record the count', 'Bonus')
  await type('Unit Points', '2')
  await type(/What for/, 'Held the bridge')
  await stop('bonus')
  await visit('score', 'Add bonus')
  await visit('home', 'Home')
  await visit('game-menu', /^Options for/)
  await visit('rename-game', 'Rename')
  await visit('delete-game', 'Back', 'Delete')
  await taps('Back', 'Finish game')
  await page.getByRole('button', { name: 'Record the result' }).waitFor()
  await stop('finish')
  await visit('score-final', 'Record the result')
  await visit('table-final', 'Table')
  await visit('setup-teams', 'Rematch', 'Add player')
  await page.goto(page.url().replace(/#.*/, '#/game/nothing'))
  await page.getByText('not on this phone').waitFor()
  await stop('missing-game')
}
