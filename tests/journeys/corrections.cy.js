import {
  control,
  doesNotRead,
  endTurn,
  goBack,
  reads,
  ready,
  reload,
  startGame,
  startGlobal,
  tap,
  treasuryIs,
  type,
} from './support/player'

describe('putting a mistake right', () => {
  it('inserts a forgotten capture, pays its income, and undoes it in one', () => {
    startGlobal()
    tap('Collect 40 and end turn')
    reads("Soviet Union's turn")
    tap('Log', /^Germany collected/, 'Add before this')
    reads('You are looking at the game just before: Germany collected', "Germany's turn")
    tap('Capture', 'List', /^Finland/, 'Preview the correction')
    reads('Insert this entry?', "Germany's cash 70 → 72", 'Germany collected 42')
    reload()
    tap('Correct the game')
    reads("Soviet Union's turn")
    treasuryIs('Germany', 72)
    tap(/^Undo: Inserted/)
    treasuryIs('Germany', 70)
  })

  it('shows the objection that deleting an entry would raise, and keeps a purchase secret', () => {
    startGame()
    tap('Capture', /Red's Capital/, "Capture Red's Capital")
    endTurn()
    endTurn()
    tap('Buy', /^Whole block/, /^Add Heavy Armor/, /^Add Heavy Armor/, /^Buy for/)
    tap('Log', /^Blue captured/, 'Delete entry')
    reads('There would not have been enough cash for it.', 'The correction breaks a rule.')
    doesNotRead('Armor')
    tap('Correct it anyway')
    reads('Deleted: Blue captured', 'Recorded anyway')
    tap('Table')
    treasuryIs('Red', 20)
  })

  it('edits an entry in the form that made it', () => {
    startGame()
    tap('Losses', 'Red lost a block: Armor')
    endTurn()
    tap('Log', /Armor/, 'Edit')
    control('Red lost a block: Infantry').should('exist')
    tap('Rules')
    type('Search the rules', 'stacking')
    tap('Stacking')
    reads('You are editing:', 'Army: limit')
    goBack()
    control('Red lost a block: Infantry').should('exist')
    goBack()
    reads("Red's turn", 'Blue collected 10 PP')
    tap(/^Red lost a block: Armor/, 'Edit', 'Red lost a block: Infantry')
    reads('Edit this entry?', 'Instead of:')
    tap('Correct the game', 'Log')
    control(/Infantry.*edited/).should('exist')
    doesNotRead('Armor')
    reads("Red's turn")
  })

  it('edits a count of losses, which a later change of fate then keeps', () => {
    tap(/^Unit Points/, 'Start game', 'Add army')
    ready()
    cy.named('textarea', /paste a list/).type('10x Levy - 100', { delay: 0 })
    tap('Read this list', 'Use for Blue', "Blue's army", /^Levy/, 'Models lost: one more')
    reads('1 of 10')
    tap('Falling back', 'Done', 'Log', /1 of 10 models lost(?!.*Falling)/, 'Edit')
    tap('Models lost: one more', 'Models lost: one more', 'Done', 'Correct the game', 'Log')
    control(/3 of 10 models lost.*Falling back/).should('exist')
  })

  it('shows the table as it stood, and records nothing by looking', () => {
    startGame()
    endTurn()
    endTurn()
    tap('Log', /^Red collected/, 'Add before this')
    treasuryIs('Red', 10)
    treasuryIs('Blue', 20)
    tap('Back to now')
    treasuryIs('Red', 20)
    control(/^Undo: Red collected/).should('exist')
  })
})

describe('a capture that is remembered after collecting', () => {
  it('is put into its own turn from the capture sheet, and then pays', () => {
    cy.visit('/#/new/block-campaign')
    tap('Start game', /end turn$/, /^Blue CASH/, 'Capture', /^Red's Port/, 'Put it in its turn')
    tap('Correct the game')
    reads('Blue CASH 22 INCOME +12')
  })
})
