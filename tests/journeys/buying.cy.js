import {
  control,
  doesNotRead,
  endTurn,
  field,
  reads,
  recorded,
  reload,
  startGame,
  startGlobal,
  tap,
  treasuryIs,
} from './support/player'
import { budgeted } from './support/tap-budgets'

const typePin = (label, digits) => field(label).type(digits, { delay: 0 })
const endRound = () => {
  for (const power of [
    'Soviet Union',
    'Japan',
    'United States',
    'China',
    'Britain',
    'Italy',
    'France',
    'Germany',
  ]) {
    endTurn()
    reads(power.endsWith('s') ? `${power}' turn` : `${power}'s turn`)
  }
}

describe('the buy pad', () => {
  it('shows all 14 units and its keys without scrolling', () => {
    startGlobal()
    tap('Buy')
    cy.get('dialog [aria-label^=Add]').should('have.length', 14)
    cy.get('dialog .body').should(([body]) =>
      expect(body.scrollHeight).to.be.at.most(body.clientHeight),
    )
  })

  it('changes the unit that was touched last, and repeats the order a round later', () => {
    startGlobal()
    tap('Buy', /^Add Tank/, /^Add Artillery/, '+5 Artillery', '−1 Artillery', 'Buy for 26 IPC')
    recorded(/Germany bought 1 tank, 5 artillery for 26.IPC/)
    endRound()
    budgeted(
      'buy the same as last turn',
      () => tap('Buy', /^Same as last turn/, 'Buy for 26 IPC'),
      () => recorded(/Germany bought 1 tank, 5 artillery/),
    )
  })

  it('fills an order with infantry', () => {
    startGlobal()
    endTurn()
    budgeted(
      'buy 11 infantry and 1 artillery',
      () => tap('Buy', /^Add Artillery/, 'Fill with infantry', 'Buy for 37 IPC'),
      () => recorded(/1 artillery, 11 infantry/),
    )
    treasuryIs('Soviet Union', 0)
  })

  it('spends a sum with no list, which a list can replace', () => {
    startGlobal()
    budgeted(
      'spend a sum with no list',
      () => {
        tap('Buy', /^Just spend/)
        cy.focused().type('27')
        tap('Buy for 27 IPC')
      },
      () => recorded(/Germany spent 27.IPC/),
    )
    treasuryIs('Germany', 3)
    tap('Buy', /^Just spend/, /^Add Tank/, 'Change the order')
    recorded(/changed the order.+1 tank/)
  })

  it('buys factory by factory, and stops asking where once placement is off', () => {
    startGlobal()
    tap('Buy', /^Add Tank/, /^Where it is built/, 'Buy here: Western Germany')
    reads('Buying for Western Germany')
    tap(/^Add Fighter/, /^Add Fighter/, /^Buying for/, 'Back to the units')
    reads('Germany: 1 tank · Western Germany: 2 fighters')
    tap(/^Where it is built/, /^Track where units are built/, 'Back to the units')
    doesNotRead('Where it is built')
    tap('Buy for 26 IPC')
    recorded(/1 tank, 2 fighters/)
  })
})

describe('a secret order', () => {
  const buyArmor = () => tap(/^Whole block/, /^Add Armor/, 'Buy for 8 PP')

  it('leaves a line in the log when it is looked at, which undo does not take back', () => {
    startGame()
    tap('Buy')
    buyArmor()
    endTurn()
    tap('Log', /^Blue spent 8 PP/)
    doesNotRead('Armor')
    doesNotRead('Someone looked')
    tap("Peek at Blue's order")
    reads('1 Armor block', "Someone looked at Blue's secret order")
    tap('Undo', 'Undo')
    reload()
    reads('2 ENTRIES UNDONE', 'Someone looked')
  })

  it('is bought again a turn later, block and step alike', () => {
    startGame()
    tap('Buy', /^Add Infantry/, /^Whole block/, /^Add Infantry/, 'Buy for 5 PP')
    endTurn()
    endTurn()
    treasuryIs('Blue', 15)
    tap('Buy', /^Same as last turn/, 'Buy for 5 PP')
    treasuryIs('Blue', 10)
  })

  it('shows only for its PIN, which can be removed only in the open', () => {
    startGame()
    tap('Buy', 'Keep my orders behind a PIN')
    typePin('Choose a PIN of 4 digits', '2718')
    typePin('Type it once more', '2718')
    control('Change or remove my PIN')
    buyArmor()
    endTurn()
    reload()
    tap('Log', /^Blue spent 8 PP/, "Peek at Blue's order")
    typePin("Blue's PIN", '2719')
    reads('That is not the PIN')
    doesNotRead('Armor')
    typePin("Blue's PIN", '2718')
    reads('1 Armor block', 'A PIN was set for Blue')
    doesNotRead('Someone looked')
    tap('Hide', "Peek at Blue's order", 'I forgot my PIN', 'Remove the PIN')
    reads('1 Armor block', "Blue's PIN was removed")
  })
})
