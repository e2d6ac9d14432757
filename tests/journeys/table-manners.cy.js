import {
  control,
  doesNotRead,
  endTurn,
  field,
  fieldSays,
  goBack,
  reads,
  reload,
  setByHand,
  startGame,
  tap,
  tapIn,
  treasuryIs,
  type,
} from './support/player'

describe('at the table', () => {
  beforeEach(startGame)

  it('objects to a broken rule, shows the rule, keeps the order and records it anyway', () => {
    const holdsTheBlock = () =>
      control(/^Add Heavy Armor, a whole block.*, 4 steps so far$/).should('exist')
    tap('Buy', /^Whole block/, /^Add Heavy Armor/)
    reads('This costs 12 PP, and there is only 10 PP to spend.')
    tap('Rule: Units and costs')
    cy.get('[aria-current]').contains('Units and costs').should('be.visible')
    goBack()
    holdsTheBlock()
    reload()
    holdsTheBlock()
    tap('Record anyway')
    treasuryIs('Blue', '−2')
    tap('Log')
    reads('Blue spent 12 PP', 'Recorded anyway')
  })

  it('moves a step to another place, and keeps the purchase secret until its owner asks', () => {
    tap('Buy', /^Add Infantry/, /^Add Infantry/, /^Where it is built/)
    reads('Training camp: 2 of 3 slots')
    control('Move 2 Infantry steps').select("One to Blue's Capital")
    reads('Factory: 1 of 10 slots', 'Training camp: 1 of 3 slots')
    tap('Buy for 2 PP', 'Log', /^Blue spent 2 PP/)
    reads('Pays 2 PP')
    cy.get('#app').invoke('html').should('not.include', 'Infantry')
    tap("Peek at Blue's order")
    reads("1 Infantry step Blue's Capital", "1 Infantry step Blue's North city")
    tap('Hide')
    doesNotRead('Infantry')
    tap('Table')
    endTurn()
    tap(/^Blue CASH/, 'Buy')
    reads('Orders are secret.')
    doesNotRead('Where it is built')
    doesNotRead('Infantry')
  })

  it('keeps a count, rolled dice and an undone order', () => {
    tap('Score', 'Half strength', 'Armor: one more', 'Close')
    cy.get('dialog').should('not.exist')
    cy.location('hash').should('not.include', 'sheet')
    reload()
    tap('Half strength', 'Record the count')
    reads('1 at half strength × 4')

    tap('Table', 'Bomb', /Red's Port/, 'Odds and dice', 'Tactical bombers: one more', 'Roll')
    cy.get('.dice')
      .invoke('html')
      .then((rolled) => {
        tap('Back', /Red's Port/)
        cy.get('.dice').invoke('html').should('equal', rolled)
      })

    tap('Close', 'Buy', /^Add Marine/, 'Buy for 1 PP', 'Undo: Blue spent 1 PP', 'Buy')
    control(/^Add Marine, .*, 1 step so far$/).should('exist')
  })

  it('keeps the rules on top of a sheet across a reload', () => {
    tap('Buy', 'Rules')
    reads('WHERE UNITS ARE BUILT')
    reload()
    cy.get('dialog[open]').should('have.length', 2)
    tap('Close')
    reads('Blue buys')
    tap('Close')
    treasuryIs('Blue', 10)
  })

  it('answers a bad number beside its field and loses nothing', () => {
    tap('More', 'Adjust', /^Red's cash/)
    type('Note (optional)', 'Agreed handicap')
    for (const [text, message] of [
      ['', 'Enter a number.'],
      ['-3', 'It cannot be negative.'],
      ['2.5', 'Use a whole number.'],
      ['99999999999999999999', 'It can be 9,999 at most.'],
    ]) {
      type('New number', text)
      tap('Set it')
      fieldSays('New number', message)
      field('New number').should('have.value', text)
    }
    type('New number', '15')
    tap('Set it')
    treasuryIs('Red', 15)
    tap(/^Red CASH 15 INCOME \+10/)
    reads('At the start 10 Adjustment Turn 1 · Agreed handicap +5 Cash now 15')
  })

  it('closes a sheet on Back, one step at a time', () => {
    tap('Bomb', /Red's Port/)
    reads("Blue bombs Red's Port")
    goBack()
    reads('Tap the target')
    goBack()
    treasuryIs('Blue', 10)
  })

  it('adds a place from the capture sheet, renames it, and treats names as text', () => {
    tap('Capture', 'Add a city or town')
    type('Name', "red's port")
    fieldSays('Name', 'That name is already taken.')
    type('Name', 'Mill')
    type('Value, PP', '2')
    tap('Add it', 'Rename or edit Mill')
    type('Name', '<b>Mill</b> {x} | @:y')
    tap('Save')
    reads('Blue captures <b>Mill</b> {x} | @:y', 'Income +2', 'Unit Points +8')
    tap('Capture', 'Collect 12 and end turn')
    treasuryIs('Blue', 22)
  })

  it('converts a Resource, rolls a raid in the open and repairs', () => {
    tap('More', 'Resource', 'Convert')
    type('PP gained', '6')
    tap('Convert Resource')
    treasuryIs('Blue', 16)

    tap('Bomb', /Red's Port/, 'Odds and dice', 'Strategic bombers: one more')
    // Every die shows a 3, for this one roll.
    cy.window().then((page) => {
      const draw = page.crypto.getRandomValues.bind(page.crypto)
      cy.stub(page.crypto, 'getRandomValues').callsFake((array) =>
        array instanceof page.Uint32Array ? array.fill(0.4 * 2 ** 32) : draw(array),
      )
    })
    tap('Roll')
    reads('shoots down no bomber', 'The bombs do 5 damage', 'Naval base 0 → 5 damage')
    tap('Record bombing raid')
    endTurn()
    tap('Repair', '2 to reopen')
    reads('Naval base 5 → 3 damage Functional')
    tap('Repair 2')
    treasuryIs('Red', 8)
  })

  it("announces an outright win, and quotes the game's own numbers in the rules", () => {
    setByHand(/^Point limit/, 150)
    setByHand(/^Victory cities to win/, 2)
    tap('Rules')
    reads('A lead under 15 is a draw', 'on holding 2 victory cities')
    tap('Close', 'Capture', /Red's Capital/)
    reads('Blue wins outright')
    tap("Capture Red's Capital", 'Finish game', 'Record the result', 'Home')
    reads('Blue won outright')
  })

  it('records a forgotten raid for a player whose go has passed', () => {
    endTurn()
    tap(/^Blue CASH 20 INCOME \+10/, 'Bomb', /Red's Capital/)
    tapIn('Damage to the factory', '10')
    reads("It is Red's turn", 'Builds nothing')
    tap('Record bombing raid', 'Log')
    reads("Blue bombed Red's Capital", 'Recorded anyway · out of turn')
  })
})
