import {
  doesNotRead,
  endTurn,
  reads,
  recorded,
  reload,
  setByHand,
  startGame,
  tap,
  tapIn,
  treasuryIs,
  type,
} from './support/player'
import { budgeted } from './support/tap-budgets'

function raidCamp(damage) {
  const raid = () => {
    tap('Raid', /Blue's South city/)
    tapIn('Damage to the training camp', damage)
    tap('Record raid')
  }
  budgeted('record a raid on one building', raid, () => recorded(/Red raided Blue's South city/))
}

function campReads(text) {
  tap('Places', 'Damaged')
  reads("Blue's South city", text)
  tap('Table')
}

describe('a three-turn Block campaign', () => {
  it('is played from set-up to a draw, and then to a win, within the tap budgets', () => {
    budgeted('start a game', startGame, () => treasuryIs('Blue', 10))
    setByHand(/^Last turn/, 3)

    cy.log('**Turn 1: Blue buys and builds a camp**')
    const buy = () => {
      tap('Buy', /^Infantry: \+ Block/, /^Infantry: \+ Step/)
      reads('5 PP left', 'Capital 4 of 13 slots 36 of 40 left', 'North city 1 of 3 slots')
      tap('Buy for 5 PP')
    }
    budgeted('buy a block and a step', buy, () => treasuryIs('Blue', 5))
    tap('Build')
    tapIn("Blue's South city", /^Training camp/)
    reads('Pays 5 PP', 'Blue 5 → 0')
    tap('Build training camp')
    treasuryIs('Blue', 0)
    budgeted(
      'end a turn',
      () => tap('Collect 10 and end turn'),
      () => reads('Turn 1 · Red to play'),
    )
    treasuryIs('Blue', 10)

    cy.log('**Red bombs it to 3, 4 and 8**')
    raidCamp('3')
    campReads('Training camp Functional 3 damage')
    raidCamp('1')
    campReads('Training camp Deactivated 4 damage')
    raidCamp('4+')
    campReads('Training camp Destroyed 8 damage · rebuild for 5 PP')
    budgeted(
      'note an eliminated block',
      () => tap('Block lost', 'Blue lost a block: Armor'),
      () => recorded(/Blue lost a block: Armor/),
    )
    endTurn()
    treasuryIs('Red', 20)

    cy.log('**Turn 2: Blue rebuilds, and both spend**')
    tap('Build')
    tapIn("Blue's South city", 'Training camp Rebuild, 5 PP')
    tap('Rebuild training camp')
    treasuryIs('Blue', 5)
    tap('Places', 'Damaged')
    reads('Nothing is damaged.')
    tap('Table', 'Resource', /^Blue's Outpost/, 'Deliver Resource')
    treasuryIs('Blue', 9)
    tap('Buy', /^Armor: \+ Block/, /^Marine: \+ Step/, 'Buy for 9 PP')
    endTurn()
    treasuryIs('Blue', 10)
    tap('Buy', /^Fighter: \+ Block/, /^Artillery: \+ Block/, 'Buy for 16 PP')
    treasuryIs('Red', 4)
    endTurn()

    cy.log('**Turn 3: Red takes the Capital from a Blue who has 4 PP**')
    tap('Buy', ...Array(3).fill(/^Mechanized: \+ Step/), 'Buy for 6 PP')
    treasuryIs('Blue', 4)
    endTurn()
    treasuryIs('Blue', 14)
    setByHand(/^Treasury of Blue/, 4)
    const capture = () => {
      tap('Capture', /Blue's Capital/)
      reads(
        'Loots 4 PP Blue 4 → 0, Red 14 → 18',
        'Factory 0 → 20 damage',
        'Air base 0 → 5 damage Deactivated',
        'Income +3 Red 10 → 13, Blue 10 → 7',
        'Victory cities +1',
      )
      tap('Capture')
    }
    budgeted('capture a likely place', capture, () => treasuryIs('Blue', 0))
    treasuryIs('Red', 18)

    cy.log('**Checks**')
    budgeted(
      'read a stacking limit',
      () => tap('Checks', '3 Forest'),
      () => reads('Army: limit 3', 'Hexside: 1', 'Armor fires G2'),
    )
    tap(...Array(4).fill('Army units: one more'))
    reads('1 army unit too many')
    tap('In battle')
    doesNotRead('too many')
    tap('Battle over')
    reads('1 army unit must retreat')
    tap('Clear the counts', '3 Clear', 'Airfield', 'Air units: one more', 'Air units: one more')
    reads('Air: limit 1', '1 air unit has no base', 'Armor fires G3')
    budgeted(
      'open the rules',
      () => tap('Rules'),
      () => cy.get('dialog[open]').should('contain', 'Stacking'),
    )
    tap('Close', 'Table')

    cy.log('**Undo, reload, redo**')
    budgeted(
      'undo',
      () => tap("Undo: Red captured Blue's Capital"),
      () => reads("Undone: Red captured Blue's Capital"),
    )
    treasuryIs('Blue', 4)
    reload()
    reads('Turn 3 · Red to play · saved')
    treasuryIs('Blue', 4)
    treasuryIs('Red', 14)
    tap('Log', 'Redo', 'Table')
    treasuryIs('Red', 18)
    cy.visit('/')
    reload()
    budgeted(
      'resume the last game',
      () => tap('Continue'),
      () => treasuryIs('Red', 18),
    )

    cy.log('**A draw**')
    tap('Block lost', 'Red lost a block: Artillery', 'Collect 13 and end turn')
    reads('Turn 3 was the last')
    treasuryIs('Red', 31)
    tap(
      'Go to the score',
      'Half strength',
      'Red',
      'Fighter: one more',
      'Record the count',
      'Bonus',
      'Blue',
    )
    type('Unit Points', '1')
    reload()
    tap('Add bonus', 'Finish game', 'Record the result')
    reads(
      'Finished',
      'Draw Red leads by 7',
      "Blue scores 13 Red's Artillery 1 eliminated × 8 +8 Red's Fighter 1 at half strength × 4 +4 Bonus +1",
      "Red scores 20 Blue's Armor 1 eliminated × 8 +8 Blue's Capital City taken: value 3 × 4 +12",
    )
    tap('Home')
    reads('Drawn, 20 to 13')

    cy.log('**A win, exactly on the line**')
    tap(/^Blue against Red/, 'Reopen', 'Remove Bonus', 'Finish game', 'Record the result')
    reads('Finished', 'Red wins by 8', 'Exactly on the line')
    tap('Home')
    reads('Red won, 20 to 12')
  })
})
