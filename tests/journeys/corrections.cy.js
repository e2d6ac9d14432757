import {
  control,
  doesNotRead,
  endTurn,
  goBack,
  reads,
  reload,
  startGame,
  tap,
  treasuryIs,
  type,
} from './support/player'

describe('putting a mistake right', () => {
  it('inserts a forgotten capture, pays its income, and undoes it in one', () => {
    tap(/^Global 1940/, 'Start game')
    reads('Germany to play')
    tap(/^Collect/, 'Collect 40 and end turn')
    reads('Soviet Union to play')
    tap('Log', /^Germany collected/, 'View or insert before')
    reads('As it stood before: Germany collected', 'Germany to play')
    tap('Capture', /Finland/, 'Preview the correction')
    reads('Insert this entry?', 'Treasury of Germany 70 → 72', 'Germany collected 42')
    reload()
    tap('Correct the game')
    reads('Soviet Union to play')
    treasuryIs('Germany', 72)
    tap(/^Undo: Inserted/)
    treasuryIs('Germany', 70)
  })

  it('shows the objection that a strike would raise, and keeps a purchase secret', () => {
    startGame()
    tap('Capture', /Red's Capital/, 'Capture')
    endTurn()
    endTurn()
    tap('Buy', /^Heavy Armor: \+ Block/, /^Heavy Armor: \+ Block/, /^Buy for/)
    tap('Log', /^Blue captured/, 'Strike')
    reads('There would have been too little to pay for it.', '1 new objection')
    doesNotRead('Armor')
    tap('Correct it anyway')
    reads('Struck: Blue captured', 'Recorded anyway')
    tap('Table')
    treasuryIs('Red', 20)
  })

  it('edits an entry in the form that made it', () => {
    startGame()
    tap('Block lost', 'Red lost a block: Armor')
    endTurn()
    tap('Log', /Armor/, 'Edit')
    control('Red lost a block: Infantry').should('exist')
    tap('Rules')
    type('Search the rules', 'stacking')
    tap('Hex check')
    reads('Editing:', 'Army: limit')
    goBack()
    control('Red lost a block: Infantry').should('exist')
    goBack()
    reads('Red to play', 'Blue collected 10 PP')
    tap(/^Red lost a block: Armor/, 'Edit', 'Red lost a block: Infantry')
    reads('Edit this entry?', 'In place of:')
    tap('Correct the game', 'Log')
    control(/Infantry.*edited/).should('exist')
    doesNotRead('Armor')
    reads('Red to play')
  })

  it('edits a count of losses, which a later change of fate then keeps', () => {
    tap(/^Unit Points battle/, 'Start game', 'Add army')
    cy.named('textarea', /paste a list/).type('10x Levy - 100', { delay: 0 })
    tap('Read this list', 'Use for Blue', "Blue's losses", /^Levy/, 'Models lost: one more')
    reads('1 of 10')
    tap('Falling back', 'Done', 'Log', /1 of 10 models lost(?!.*Falling)/, 'Edit')
    tap('Models lost: one more', 'Models lost: one more', 'Done', 'Correct the game', 'Log')
    control(/3 of 10 models lost.*Falling back/).should('exist')
  })

  it('shows the table as it stood, and records nothing by looking', () => {
    startGame()
    endTurn()
    endTurn()
    tap('Log', /^Red collected/, 'View or insert before')
    treasuryIs('Red', 10)
    treasuryIs('Blue', 20)
    tap('Back to now')
    treasuryIs('Red', 20)
    control(/^Undo: Red collected/).should('exist')
  })
})
