import {
  control,
  doesNotRead,
  endTurn,
  field,
  fieldSays,
  openSample,
  reads,
  reload,
  startGame,
  tap,
  tapIn,
  treasuryIs,
  type,
  unfold,
} from './support/player'

describe('the set-up', () => {
  it('can change everything, and survives a reload', () => {
    tap(/^Block campaign/, 'Add player', 'Add player')
    type(/^Player 1/, 'red')
    tap('Start game')
    fieldSays(/^Player 1/, 'That name is already taken.')
    type(/^Player 1/, 'Ada')
    unfold('Cash and cities')
    type("Ada's starting PP", '25')
    tap("Change Red's colour", 'Black')
    tapIn('Team of Green', 'A')
    type('Turns', '4')
    type('Army budget, PP', '120')
    reads('A lead under 12 is a draw')
    tap(/^Ada's Outpost/)
    type('Name', 'Cape Town')
    type('Value, PP', '3')
    tap('Naval base', 'Save', 'Add a neutral city')
    type('Name', 'Freeport')
    tap('Save')
    reads('Freeport')
    cy.location('hash').should('not.include', 'sheet')
    reload()
    field('Game name').should('have.value', 'Ada and Green, Black, and Orange')
    tap('Start game')
    treasuryIs('Ada', 25)
    reads("Ada's turn", 'Turn 1 of 4', 'with Ada')

    tap('Buy', /^Where it is built/i)
    reads('Cape Town', '0 of 3')
    tap('Close', 'Capture')
    doesNotRead("Green's")
    tap(/^Freeport/, 'Capture Freeport', 'Losses', 'Green', 'Green lost a block: Armor')
    reads("Who eliminated Green's Armor?")
    tap('Orange', 'Collect 13 and end turn', 'Score')
    reads('Draw so far', 'Ada and Green score', 'Black scores', 'under 12')
  })

  it('will not start with only one side', () => {
    tap(/^Block campaign/, 'Add player')
    tapIn('Team of Red', 'A')
    tapIn('Team of Green', 'A')
    reads('It takes two sides to play.')
    control('Start game').should('be.disabled')
  })

  it('helps to spend the army budget', () => {
    tap(/^Block campaign/, /^Army calculator/, /^Add Jet Fighter/, 'One step', /^Add Carrier/)
    reads('13 of 80 PP spent')
  })
})

describe('Home', () => {
  it('welcomes until a game is played, and then makes Continue its one brass button', () => {
    reads('It works offline', 'What are you playing?', 'Axis & Allies', 'Warhammer 40,000')
    cy.get('.choice img').should(($pictures) =>
      expect([...$pictures].map(({ naturalWidth }) => naturalWidth > 0)).to.deep.equal(
        Array(4).fill(true),
      ),
    )
    cy.get('.primary').should('not.exist')
    startGame()
    tap('Home')
    cy.get('.primary').should('have.text', 'Continue')
    doesNotRead('It works offline')
  })

  it('keeps many games: rename, rematch, finish, reopen, delete and restore', () => {
    startGame()
    endTurn()
    tap('Home', 'Options for Blue vs Red', /^Rematch/, 'Start game')
    reads("Blue's turn", 'Turn 1')
    tap('Home', 'Options for Blue vs Red 2', 'Rename')
    type('Game name', 'blue vs red')
    fieldSays('Game name', 'That name is already taken.')
    type('Game name', 'Sunday')
    tap('Save', 'Options for Blue vs Red', 'Finish game', 'Record the result', 'Home')
    reads('Sunday Turn 1 · Blue to play', 'Blue vs Red Campaign · Drawn, 0 to 0')
    tap('Options for Blue vs Red', 'Reopen')
    treasuryIs('Blue', 20)

    tap('More', /^Game options/, 'Delete', 'Delete game')
    reads('Deleted Blue vs Red', 'Sunday')
    doesNotRead('Red to play')
    tap('Undo')
    reads('Red to play')
    tap('Options for Sunday', 'Delete', 'Delete game', 'Settings', 'Restore', 'Home')
    reads('Sunday', 'Blue vs Red')
  })

  it('finds a conceded game, keeps its record, and gives its log as CSV', () => {
    openSample('Victory')
    reads('Turn 4')
    tap('Home', /^Axis & Allies/, 'Start game', 'Score', 'Finish game')
    tap('Axis concedes')
    reads('Axis conceded.')
    reload()
    tap('Record the result', /^Log as CSV/)
    cy.readFile(`${Cypress.config('downloadsFolder')}/Axis vs Allies.csv`).should(
      'include',
      '"Game over: Allies won by concession · The game was conceded."',
    )
    tap('Home')
    type('Find a game or player', 'allies')
    reads('1 game', 'Global · Allies won by concession')
    tap(/^Axis vs Allies Global/, 'Home')
    reads('1 game')
    unfold('Players’ records')
    reads('Allies 1 0 0 Axis 0 0 1')
  })

  it('says so when a link leads to no game', () => {
    cy.visit('/#/game/elsewhere')
    reads('That game is not on this phone')
    tap('Go to Home')
    reads('Block campaign')
  })

  it('gives a verdict and checks a hex without a game', () => {
    tap('Tools', 'Verdict')
    type('Point limit', '1,500')
    type(/^Red/, '600')
    type(/^Blue/, '749')
    reads('Draw Blue leads by 149', 'Blue needs 1 more to win')
    type(/^Blue/, '750')
    reads('Blue wins by 150', 'Exactly on the line')
    type(/^Blue/, '750.25')
    reads('Blue wins by 150.25')
    type(/^Blue/, '75o')
    fieldSays(/^Blue/, 'Use digits only')
    doesNotRead('Blue wins')

    tap(
      'Home',
      'Tools',
      'Stacking',
      '4 Sea',
      'Carriers: one more',
      ...Array(3).fill('Air units: one more'),
    )
    reads('Air: limit 2', '1 air unit has no base')
  })

  it('keeps the chosen theme', () => {
    tap('Settings', 'Dark')
    reload()
    cy.get('html').should('have.css', 'background-color', 'rgb(17, 21, 14)')
    tap('Light')
    cy.get('html').should('have.css', 'background-color', 'rgb(223, 227, 211)')
  })
})
