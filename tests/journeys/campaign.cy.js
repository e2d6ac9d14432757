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

function bombCamp(damage) {
  tap('Bomb', /Blue's South city/)
  tapIn('Damage to the training camp', damage)
  tap('Record bombing raid')
}

const isBombed = () => recorded(/Red bombed Blue's South city/)

function campReads(text) {
  tap('Cities', 'Damaged')
  reads("Blue's South city", text)
  tap('Table')
}

describe('a three-turn Block campaign', () => {
  it('is played from set-up to a draw, and then to a win, within the tap budgets', () => {
    budgeted('start a Block campaign', startGame, () => treasuryIs('Blue', 10))
    setByHand(/^Last turn/, 3)

    cy.log('**Turn 1: Blue buys and builds a camp**')
    const buy = () => {
      tap('Buy', /^Add Infantry, one step/, /^Whole block/, /^Add Infantry, a whole block/)
      reads('10 PP to spend 5 LEFT', 'North city: 1 Infantry step · Capital: 1 Infantry block')
      tap('Buy for 5 PP')
    }
    budgeted('buy a block and a step', buy, () => treasuryIs('Blue', 5))
    tap('Buy', /^Where it is built/)
    reads(
      'Capital Factory: 4 of 10 slots Air base: 0 of 3 slots 4 of 40 PP spent',
      'North city Training camp: 1 of 3 slots',
    )
    tap('Close', 'More', 'Build', /^Training camp/, /^Blue's South city/)
    reads('Pays 5 PP', 'Blue 5 → 0')
    tap('Build training camp')
    treasuryIs('Blue', 0)
    budgeted(
      'end a turn',
      () => tap('Collect 10 and end turn'),
      () => reads("Red's turn", 'Turn 1'),
    )
    treasuryIs('Blue', 10)

    cy.log('**Red bombs it to 3, 4 and 8**')
    budgeted('record a raid on one building', () => bombCamp('3'), isBombed)
    campReads('Training camp · Functional 3 damage')
    bombCamp('1')
    isBombed()
    campReads('Training camp · Deactivated 4 damage')
    bombCamp('4+')
    isBombed()
    campReads('Training camp · Destroyed')
    tap('Cities', /^Blue's South city/)
    reads('Training camp · Destroyed Rebuild for 5 PP')
    tap(/^Adjust: Training camp damage/)
    reads('Now 8')
    tap('Close', 'Table')
    budgeted(
      'note an eliminated block',
      () => tap('Losses', 'Blue lost a block: Armor'),
      () => recorded(/Blue lost a block: Armor/),
    )
    endTurn()
    treasuryIs('Red', 20)

    cy.log('**Turn 2: Blue rebuilds, and both spend**')
    tap(
      'More',
      'Build',
      /^Blue's South city/,
      'Training camp Rebuild, 5 PP',
      'Rebuild training camp',
    )
    treasuryIs('Blue', 5)
    tap('Cities', 'Damaged')
    reads('Nothing is damaged.')
    tap('Table', 'More', 'Resource', /^Blue's Outpost/, 'Deliver Resource')
    treasuryIs('Blue', 9)
    tap('Buy', /^Add Marine/, /^Whole block/, /^Add Armor/, 'Buy for 9 PP')
    endTurn()
    treasuryIs('Blue', 10)
    tap('Buy', /^Whole block/, /^Add Fighter/, /^Add Artillery/, 'Buy for 16 PP')
    treasuryIs('Red', 4)
    endTurn()

    cy.log('**Turn 3: Red takes the Capital from a Blue who has 4 PP**')
    tap('Buy', ...Array(3).fill(/^Add Mechanized/), 'Buy for 6 PP')
    treasuryIs('Blue', 4)
    endTurn()
    treasuryIs('Blue', 14)
    setByHand(/^Blue's cash/, 4)
    const capture = () => {
      tap('Capture', /Blue's Capital/)
      reads(
        'Loots 4 PP Blue 4 → 0, Red 14 → 18',
        'Factory 0 → 20 damage',
        'Air base 0 → 5 damage Deactivated',
        'Income +3 Red 10 → 13, Blue 10 → 7',
        'Victory cities +1',
      )
      tap("Capture Blue's Capital")
    }
    budgeted('capture a city', capture, () => treasuryIs('Blue', 0))
    treasuryIs('Red', 18)

    cy.log('**Stacking**')
    budgeted(
      'read a stacking limit',
      () => tap('Stacking', '3 Forest'),
      () => reads('Army: limit 3', 'Hexside: limit 1', 'Armor fires G2'),
    )
    tap(...Array(4).fill('Army units: one more'))
    reads('1 army unit too many')
    tap('In battle')
    doesNotRead('too many')
    tap('After battle')
    reads('1 army unit must retreat')
    tap('Clear the counts', '3 Clear', 'Table')
    budgeted(
      'read a basing limit',
      () => tap('Stacking', 'Airfield'),
      () => reads('Air: limit 1'),
    )
    tap('Air units: one more', 'Air units: one more')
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
    reads("Red's turn", 'Turn 3 of 3 · saved')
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
    tap('Losses', 'Red lost a block: Artillery', 'Collect 13 and end turn')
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
      'Draw 20 to 13',
      '7 apart',
      "Blue scores 13 Red's Artillery 1 eliminated × 8 +8 Red's Fighter 1 at half strength × 4 +4 Bonus +1",
      "Red scores 20 Blue's Armor 1 eliminated × 8 +8 Blue's Capital City taken: value 3 × 4 +12",
    )
    tap('Home')
    reads('Drawn, 20 to 13')

    cy.log('**A win, exactly on the line**')
    tap(/^Blue vs Red/, 'Reopen', 'Remove Bonus', 'Finish game', 'Record the result')
    reads('Finished', 'Red wins by 8', 'Exactly on the line')
    tap('Home')
    reads('Red won, 20 to 12')
  })
})
