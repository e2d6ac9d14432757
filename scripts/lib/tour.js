/** @typedef {import('playwright-core').Page} Page */

/**
 * Taps the button or link of that name on the topmost sheet, or else on the screen.
 * @param {Page} page
 * @param {string | RegExp} name
 * @param {string} [group] The group of controls that it is in.
 * @returns {Promise<void>}
 */
export async function tap(page, name, group) {
  const top = page.locator('#app:not(:has(dialog[open])), dialog[open]').last()
  const scope = group ? top.getByRole('group', { name: group }) : top
  const named = { name, exact: typeof name === 'string' }
  const control = scope
    .getByRole('button', named)
    .or(scope.getByRole('link', named))
    .or(scope.getByRole('switch', named))
  // Playwright would otherwise scroll about while the double-tap guard is up.
  await page.locator('html:not([data-shielded])').waitFor()
  await control.first().waitFor()
  await page.locator('html:not([data-shielded])').waitFor()
  await control.first().click()
}

/** @typedef {(name: string) => Promise<void>} Stop */

/**
 * @param {Page} page
 * @param {Stop} stop
 */
function guide(page, stop) {
  /** @type {(...names: (string | RegExp)[]) => Promise<void>} */
  const taps = async (...names) => {
    for (const name of names) {
      const before = page.url()
      await tap(page, name)
      // A sheet closes through the history, which takes a moment.
      if (name === 'Close') await page.waitForURL((url) => url.href !== before)
    }
  }
  /** @type {(name: string, ...names: (string | RegExp)[]) => Promise<void>} */
  const visit = async (name, ...names) => {
    await taps(...names)
    await stop(name)
  }
  /** @type {(label: string | RegExp, text: string) => Promise<void>} */
  const type = (label, text) => page.getByRole('textbox', { name: label }).last().fill(text)

  return { taps, visit, type }
}

/**
 * Plays a short game of each ruleset that passes every screen and sheet, stopping at each.
 * @param {Page} page An empty Home.
 * @param {Stop} stop
 * @returns {Promise<void>}
 */
export async function tour(page, stop) {
  await campaign(page, stop)
  await global1940(page, (name) => stop(`global-${name}`))
}

/**
 * @param {Page} page
 * @param {Stop} stop
 * @returns {Promise<void>}
 */
async function campaign(page, stop) {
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
  await visit('army', /^Army calculator/, /^Armor: add a full/, /^Infantry: add a full/)
  await taps('Close', 'Add a neutral place')
  await type('Name', 'Millbridge')
  await visit('setup-place', /^Training camp/)
  await visit('setup-places', 'Save')
  await visit('table-opening', 'Start game')

  await visit('buy', 'Buy', /^Infantry: add a step/, /^Infantry: add a step/, /^Armor: add a full/)
  await visit('buy-where', 'Where it is built')
  await visit('buy-objection', 'What to buy', /^Battleship: add a full/)
  await visit('rule-of-objection', /^Rule: Where/)
  await taps('Close', /^Battleship: take/, /^Buy for/)
  await visit('raid-pick', 'Raid')
  await taps(/^Red's Capital/)
  await tap(page, '6', 'Damage to the factory')
  await tap(page, '2', 'Damage to the air base')
  await stop('raid')
  await taps('Record raid', 'Raid', /^Red's Port/, 'Roll for us', 'Tactical bombers: one more')
  await visit('raid-dice', 'Strategic bombers: one more', 'Roll')
  await taps('We rolled', '5', 'Record raid')
  await visit('block-lost', 'Block lost')
  await taps('Red lost a block: Artillery', /end turn$/)

  await visit('repair', 'Repair', '2 to functional')
  await visit('build', 'Close', 'Build', /^Training camp 5/)
  await taps('Build training camp', 'Resource')
  await page.getByRole('radio').first().check()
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
  await visit('finish', 'Back', 'Finish game')
  await visit('score-final', 'Record the result')
  await visit('table-final', 'Table')
  await visit('setup-teams', 'Rematch', 'Add player')
  await page.goto(page.url().replace(/#.*/, '#/game/nothing'))
  await page.getByText('not on this phone').waitFor()
  await stop('missing-game')
}

/**
 * @param {Page} page
 * @param {Stop} stop
 * @returns {Promise<void>}
 */
async function global1940(page, stop) {
  const { taps, visit, type } = guide(page, stop)
  await visit('setup', 'Go to Home', /^Global 1940/)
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
}
