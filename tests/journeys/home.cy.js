import {
  control,
  doesNotRead,
  endTurn,
  field,
  fieldSays,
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
    type('Starting PP', '25', 'Player 1')
    tapIn('Player 2', 'Black')
    tapIn('Player 3', 'A')
    type('Turns', '4')
    type('Army budget, PP', '120')
    reads('A lead under 12 draws')
    tap(/Ada's Outpost/)
    type('Name', 'Cape Town')
    type('Value, PP', '3')
    tap('Naval base', 'Save', 'Add a neutral place')
    type('Name', 'Freeport')
    tap('Save')
    reads('Freeport')
    cy.location('hash').should('not.include', 'sheet')
    reload()
    field('Game name').should('have.value', 'Ada and Green, Black, and Orange')
    tap('Start game')
    treasuryIs('Ada', 25)
    reads('turn 1 of 4')

    tap('Buy')
    reads('Cape Town 0 of 3 slots')
    tap('Close', 'Capture')
    doesNotRead("Green's")
    tap(/Freeport/, 'Capture', 'Block lost', 'Green lost a block: Armor')
    reads("Who eliminated Green's Armor?")
    tap('Orange', 'Collect 13 and end turn', 'Score')
    reads('Draw Orange leads by 4', 'Ada and Green score 4', 'Black scores', 'under 12')
  })

  it('will not start with only one side', () => {
    tap(/^Block campaign/, 'Add player')
    tapIn('Player 2', 'A')
    tapIn('Player 3', 'A')
    reads('It takes two sides to play.')
    control('Start game').should('be.disabled')
  })

  it('helps to spend the army budget', () => {
    tap(/^Block campaign/, /^Army calculator/, /^Jet Fighter: \+ Block/, /^Carrier: \+ Step/)
    reads('67 PP left', '13 of 80 PP spent')
  })
})

describe('Home', () => {
  it('keeps many games: rename, rematch, finish, reopen, delete and restore', () => {
    startGame()
    endTurn()
    tap('Home', 'Options for Blue against Red', /^Rematch/, 'Start game')
    reads('Blue against Red 2', 'Turn 1 · Blue to play')
    tap('Home', 'Options for Blue against Red 2', 'Rename')
    type('Game name', 'blue against red')
    fieldSays('Game name', 'That name is already taken.')
    type('Game name', 'Sunday')
    tap('Save', 'Options for Blue against Red', 'Finish game', 'Record the result', 'Home')
    reads('Sunday Turn 1 · Blue to play', 'Blue against Red Campaign · Drawn, 0 to 0')
    tap('Options for Blue against Red', 'Reopen')
    treasuryIs('Blue', 20)

    tap(/^Game options/, 'Delete', 'Delete game')
    reads('Deleted Blue against Red', 'Sunday')
    doesNotRead('Red to play')
    tap('Undo')
    reads('Red to play')
    tap('Options for Sunday', 'Delete', 'Delete game', 'Settings', 'Restore', 'Home')
    reads('Sunday', 'Blue against Red')
  })

  it('finds a conceded game, keeps its record, and gives its log as CSV', () => {
    tap('Sample: Victory', 'Home', /^Global 1940/, 'Start game', 'Score', 'Finish game')
    control('The result').select('Conceded: Allies win')
    reads('The game was conceded.')
    reload()
    tap('Record the result', /^Log as CSV/)
    cy.readFile(`${Cypress.config('downloadsFolder')}/Axis against Allies.csv`).should(
      'include',
      '"Game over: Allies won outright · The game was conceded."',
    )
    tap('Home')
    type('Find a game or player', 'allies')
    reads('1 game', 'Global · Allies won outright')
    tap(/^Axis against Allies Global/, 'Home')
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
    tap('Verdict')
    type('Point limit', '1,500')
    type(/^Red/, '600')
    type(/^Blue/, '749')
    reads('Draw Blue leads by 149', 'Blue wins with 1 more')
    type(/^Blue/, '750')
    reads('Blue wins Blue leads by 150', 'Exactly on the line')
    type(/^Blue/, '750.25')
    reads('Blue leads by 150.25')
    type(/^Blue/, '75o')
    fieldSays(/^Blue/, 'Use digits only')
    doesNotRead('leads')

    tap('Home', 'Hex check', '4 Sea', 'Carriers: one more', ...Array(3).fill('Air units: one more'))
    reads('Air: limit 2', '1 air unit has no base')
  })

  it('keeps the chosen theme', () => {
    tap('Settings', 'Dark')
    reload()
    cy.get('html').should('have.css', 'background-color', 'rgb(20, 23, 15)')
    tap('Light')
    cy.get('html').should('have.css', 'background-color', 'rgb(243, 239, 228)')
  })
})
