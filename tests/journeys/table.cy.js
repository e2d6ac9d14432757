import {
  control,
  doesNotRead,
  endTurn,
  reads,
  recorded,
  reload,
  startGame,
  startGlobal,
  tap,
  treasuryIs,
} from './support/player'

function fitsWithoutScrolling() {
  cy.get('.table, .table > .body').each(($box) =>
    expect($box[0].scrollHeight).to.be.at.most($box[0].clientHeight),
  )
}

describe('the table', () => {
  beforeEach(() => cy.viewport(360, 740))

  it('shows what a power bought and took, and what one tap will collect', () => {
    startGlobal()
    tap('Buy', /^Add Carrier/, /^Add Destroyer/, /^Add Sub/, /^Buy for/)
    tap('Capture', 'List', /^France/, /^Normandy/, /^Capture /)
    reads('1 carrier 1 destroyer 1 sub', 'Paris · Normandy Bordeaux Looted 10 IPC +6 income')
    reads('Axis 7 needs 5 more', 'Includes +5 for Swedish ore')
    fitsWithoutScrolling()
    tap('Collect 46 and end turn')
    reads("Soviet Union's turn", 'Nothing has been bought or taken yet.')
    treasuryIs('Germany', 56)
  })

  it('ends a first round in nine taps, asking only about the Mediterranean', () => {
    startGlobal()
    for (const next of ["Soviet Union's", "Japan's", "United States'", "China's", "Britain's"]) {
      tap(/^Collect \d+ and end turn$/)
      reads(`${next} turn`)
    }
    tap(/^Collect \d+ and end turn$/)
    reads('Is “A clear Mediterranean” met?')
    tap('Review and end turn', 'Collect 10 and end turn')
    recorded(/Italy/)
    tap(/^Collect \d+ and end turn$/)
    reads("Germany's turn", 'Round 2')
  })

  it('does not pass over convoy losses that were entered and left, or undone', () => {
    startGlobal()
    tap(/^Convoys/, 'Convoy losses: one more', 'Close')
    reload()
    tap('Review and end turn', 'Collect 39 and end turn')
    treasuryIs('Germany', 69)
    tap(/^Undo/, 'Review and end turn')
    control('Collect 39 and end turn').should('exist')
  })

  it('keeps an order secret, whether it is drafted or bought, until its owner peeks', () => {
    startGame()
    tap('Buy', /^Add Armor/, 'Close', 'Review and end turn')
    reads('This order is not paid for yet')
    doesNotRead('Armor')
    tap('Close', 'Buy', /^Buy for/)
    reads('2 PP, in secret')
    doesNotRead('Armor')
    tap(/^Peek/)
    reads('Armor +1')
    tap('Hide', 'Losses', 'Red lost a block: Infantry', 'Capture', /^Red's Port/, /^Capture /)
    reads('Killed 1 Infantry', "Took Red's Port +2 income")
    fitsWithoutScrolling()
    endTurn()
    reads("Red's turn")
    doesNotRead('in secret')
  })
})
