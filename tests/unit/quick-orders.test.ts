import { beforeAll, describe, expect, it } from 'vitest'
import { previousTurnOf } from '@/core/ledger/previous-turn'
import { withMore } from '@/core/production/order'
import { filledOrder } from '@/core/queries/filled-order'
import { planOrder } from '@/core/queries/order-plan'
import { atNextTurnOf } from '@/core/queries/whose-go'
import { siteUsage } from '@/features/buy/site-usage'
import { loadAllMessages } from '@/text/i18n'
import { headline } from '@/text/sentences/headline'
import { BLUE, blocks, globalTable, steps as units, Table } from '../support/table'

beforeAll(loadAllMessages)

const INFANTRY = { unit: 'infantry', lot: 'single' }
const toPlay = (table) => table.player(table.state.turn.player)
const told = (table) => headline(table.last, table.state)
const spend = (table, unlisted) => table.play('buy', { order: [], unlisted })
const infantryAdded = (table, order = [], item = INFANTRY) =>
  filledOrder(table.state, toPlay(table), order, item).length - order.length

describe('filling an order with infantry', () => {
  it('spends what is left, and no more', () => {
    const table = globalTable().until('ussr')
    expect(infantryAdded(table, units('artillery', 1))).toBe(11)
    expect(infantryAdded(table, units('tank', 6))).toBe(0)
    expect(infantryAdded(table, units('tank', 7))).toBe(0)
  })

  it('stops where the slots end, unless the table does not track them', () => {
    const table = globalTable().fund('germany', 120)
    expect(infantryAdded(table)).toBe(30)
    expect(infantryAdded(table, [], { ...INFANTRY, place: 'germany' })).toBe(10)
    expect(infantryAdded(table.change({ placement: false }))).toBe(40)
  })

  it('counts the price of the order that it replaces, and not the loot', () => {
    const table = globalTable().play('buy', { order: units('tank', 5) })
    expect(infantryAdded(table.play('capture', { place: 'france' }))).toBe(10)
  })
})

describe('changing the number of one unit', () => {
  const order = [...units('infantry', 2, 'germany'), ...units('tank', 1), ...units('infantry', 1)]

  it('takes the last ones away, in one place or in any', () => {
    expect(withMore(order, INFANTRY, -1)).toEqual(order.slice(0, 3))
    expect(withMore(order, { ...INFANTRY, place: 'germany' }, -1)).toEqual(order.slice(1))
    expect(withMore(order, INFANTRY, -9)).toEqual(units('tank', 1))
  })
})

describe('an order that is only a sum', () => {
  it('is paid, and told without units', () => {
    const table = spend(globalTable(), 28)
    expect([toPlay(table).treasury, toPlay(table).latestTurn.produced]).toEqual([2, []])
    expect(told(table)).toBe('Germany spent 28 IPC')
    expect(table.objections('buy', { order: [], unlisted: 28 })).toEqual(['no-change'])
    expect(table.objections('buy', { order: [], unlisted: 31 })).toEqual(['funds'])
  })

  it('replaces an open list, and is replaced by one, for the difference', () => {
    const table = spend(globalTable().play('buy', { order: units('tank', 2) }), 20)
    expect([toPlay(table).treasury, toPlay(table).latestTurn.produced]).toEqual([10, []])
    table.play('buy', { order: units('tank', 1) })
    expect([toPlay(table).treasury, toPlay(table).latestTurn.unlisted]).toEqual([24, 0])
    expect(toPlay(spend(table, 5).play('buy', { order: [] })).treasury).toBe(30)
  })

  it('adds to what was bought where blocks are placed at once', () => {
    expect(spend(spend(new Table(), 4), 4).player(BLUE).treasury).toBe(2)
  })

  it('is replaced by the whole of a later list, when a correction has made it a sum', () => {
    const order = [...units('tank', 4), ...units('infantry', 1)]
    const table = globalTable()
      .play('buy', { order: units('tank', 4) })
      .play('buy', { order })
    const action = table.move('buy', { order: [], unlisted: 21 })
    table.correct({ kind: 'edit', step: table.steps[0].id, action })
    expect([toPlay(table).treasury, toPlay(table).latestTurn.produced.length]).toEqual([3, 5])
  })

  it('stays that sum when the list that it replaced is corrected', () => {
    const table = spend(globalTable().play('buy', { order: units('tank', 2) }), 20)
    const action = table.move('buy', { order: units('fighter', 1) })
    table.correct({ kind: 'edit', step: table.steps[0].id, action })
    expect([toPlay(table).treasury, toPlay(table).latestTurn.produced]).toEqual([10, []])
  })
})

describe('a table that does not track placement', () => {
  it('is asked only for the price', () => {
    const table = globalTable().fund('germany', 200)
    const order = units('tank', 31, 'poland')
    expect(table.objections('buy', { order })).not.toEqual([])
    table.change({ placement: false }).play('buy', { order })
    expect(new Set(toPlay(table).latestTurn.produced.map(({ place }) => place))).toEqual(
      new Set([null]),
    )
    expect(table.change({ placement: true }).state.rules).toEqual(globalTable().state.rules)
  })
})

describe('the previous turn', () => {
  it("is the player's own last one, also for an order that is drafted ahead", () => {
    const table = globalTable().play('buy', { order: units('tank', 2) })
    expect(previousTurnOf(table.ledger, toPlay(table))).toBeUndefined()
    table.endTurns(1).play('buy', { order: units('infantry', 5) })
    const ahead = atNextTurnOf(table.state, table.player('germany')).players[0]
    expect(previousTurnOf(table.ledger, ahead).produced).toHaveLength(2)
    table.until('germany').play('buy', { order: units('fighter', 1) })
    expect(previousTurnOf(table.ledger, toPlay(table)).produced).toHaveLength(2)
  })
})

describe('the log', () => {
  it('names what was bought, unless it is secret', () => {
    const order = [...units('infantry', 6), ...units('tank', 2)]
    expect(told(globalTable().play('buy', { order }))).toBe(
      'Germany bought 6 infantry, 2 tanks for 30 IPC',
    )
    const campaign = new Table().play('buy', { order: blocks('armor') })
    const bought = campaign.last
    expect(told(campaign)).toBe('Blue spent 8 PP')
    campaign.record({ kind: 'finish' })
    expect(headline(bought, campaign.state)).toBe('Blue bought 1 Armor block for 8 PP')
  })
})

describe("a place's meters", () => {
  const metersFor = (order) => {
    const table = globalTable()
    return siteUsage(table.state.rules, planOrder(table.state, toPlay(table), order))[0].meters
  }

  it('mark only the limit that is broken', () => {
    expect(metersFor(units('tank', 7, 'germany'))).toEqual([
      { text: 'Factory: 7 of 10 slots', isOver: false },
      { text: '2 over the 40 IPC limit', isOver: true },
    ])
    expect(metersFor(units('artillery', 10, 'germany'))[1]).toEqual({
      text: '40 IPC limit reached',
      isOver: false,
    })
  })
})
