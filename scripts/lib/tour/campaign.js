import { guide, loadDice, press, tap } from './guide.js'

const PIN = '1940'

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
    'Tools',
    'Stacking',
    /Forest/,
    'Town',
    'After battle',
    ...Array(3).fill('Army units: one more'),
  )
  await visit('hex-coast', /Coast/, 'Carriers: one more')
  await taps('Clear the counts', 'Home', 'Tools', 'Verdict')
  await type('Point limit', '1500')
  await type(/Blue/, '812')
  await type(/Red/, '745')
  await stop('verdict')
  await taps('Home', 'Settings')
  await page.waitForURL(/settings$/)
  await stop('settings')
  await visit('rules', 'Home', 'Rules')

  await visit('setup', 'Close', /^Block campaign/)
  await type('Game name', 'Saturday at the club')
  await visit('army', /^Army calculator/, /^Add Armor/, /^Add Infantry/)
  await taps('Close')
  await press(page.getByText('Cash and cities'))
  await taps('Add a neutral city')
  await type('Name', 'Millbridge')
  await visit('setup-place', /^Training camp/)
  await visit('setup-places', 'Save')
  await visit('table-opening', 'Start game')
  await visit('army-in-game', 'Stacking', /^Army calculator/)
  await taps('Close', 'Table')

  await visit('buy', 'Buy', /^Add Infantry/, /^Add Infantry/, /^Whole block/, /^Add Armor/)
  await visit('buy-where', /^Where it is built/)
  await visit('buy-here', 'Buy here: Capital')
  await visit('buy-objection', /^Add Battleship/)
  await visit('rule-of-objection', /^Rule: Where/)
  await taps('Close', '−1 Battleship', /^Buy for/)
  await visit('peek', "Peek at Blue's order")
  await visit('raid-pick', 'Bomb')
  await taps(/^Red's Capital/)
  await tap(page, '6', 'Damage to the factory')
  await tap(page, '2', 'Damage to the air base')
  await stop('raid')
  await taps(
    'Record bombing raid',
    'Bomb',
    /^Red's Port/,
    'Odds and dice',
    'Tactical bombers: one more',
  )
  await loadDice(page)
  await visit('raid-dice', 'Strategic bombers: one more', 'Roll')
  await taps('We rolled', '5', 'Record bombing raid')
  await visit('block-lost', 'Losses')
  await taps('Red lost a block: Artillery', /end turn$/)

  await visit('repair', 'Repair', '2 to reopen')
  await visit('build', 'Close', 'More', 'Build', /^Training camp/, /^Red's South city/)
  await taps('Build training camp', 'More', 'Resource')
  await page.locator('dialog[open] [type=radio]').first().waitFor()
  await press(page.getByRole('radio').first())
  await stop('resource')
  await taps('Deliver Resource', 'Losses', 'Blue lost a block: Heavy Armor')
  await visit('buy-sum', 'Buy', /^Just spend/)
  await visit('pin-setting', 'Clear', 'Keep my orders behind a PIN')
  await type(/^Choose a PIN/, PIN)
  await type('Type it once more', PIN)
  await taps(/^Add Infantry/, /^Buy for/)
  await visit('pin-gate', 'Buy')
  await type("Red's PIN", '0000')
  await visit('pin-forgotten', 'I forgot my PIN')
  await visit('peek-pin', 'Close', "Peek at Red's order")
  await taps(/end turn$/)

  await visit('places', 'Cities', 'Damaged')
  await visit('place', /^Red's Capital/)
  await visit('edit-place', 'Edit')
  await visit('capture-pick', 'Close', 'Table', 'Capture')
  await visit('add-place', 'Add a city or town')
  await visit('capture', 'Back', /^Red's Capital/)
  await visit('capture-place', 'Close', 'Cities', /^Red's Capital/, 'Capture')
  await visit('table', 'Capture', 'Table')
  await visit('books', /^Cash/)
  await visit('income', /^Income/)
  await visit('rename-player', 'Rename player')
  await visit('books-of-other', 'Close', /^Red Cash/)
  await visit('more', 'Close', 'More')
  await visit('by-hand', 'Adjust')
  await visit('give-turn', /^Whose turn it is/)
  await taps('Back', /^Red's cash/)
  await type('New number', '2.5')
  await stop('set-number')
  await visit('checks', 'Close', 'Stacking')
  await taps('Log')
  await page.getByText("Someone looked at Blue's secret order").scrollIntoViewIfNeeded()
  await stop('log-secrets')
  await visit('log', /^Blue captured/)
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
