import { describe, expect, it } from 'vitest'
import { decide } from '@/core/actions/decide'
import { spendable } from '@/core/economy/treasury'
import { BLOCK_CAMPAIGN, defaultSetup } from '@/core/rulesets/block-campaign/standard'
import { blocks, BLUE, placeOf, RED, steps, Table } from '../support/table'

const builtIn = (table) => table.player(BLUE).latestTurn.produced.map(({ place }) => place)
const rich = (options) => new Table(options).fund(BLUE, 200)

describe('buying', () => {
  it('charges steps and whole blocks at the cost per step', () => {
    const order = [...blocks('armor'), ...steps('infantry', 2)]
    expect(new Table().play('buy', { order }).treasuries()).toEqual([0, 10])
  })

  it('builds each type in its own facility before the factory', () => {
    const order = ['infantry', 'destroyer', 'fighter', 'armor'].flatMap((unit) => steps(unit, 1))
    expect(builtIn(new Table().play('buy', { order }))).toEqual([
      'p1-north-city',
      'p1-port',
      'p1-capital',
      'p1-capital',
    ])
  })

  it('builds a whole block in one place, over two of its buildings', () => {
    const order = [...blocks('fighter'), ...steps('marine', 9)]
    expect(new Set(builtIn(rich().play('buy', { order })))).toEqual(new Set(['p1-capital']))
  })

  it.each([
    ['more than the treasury', steps('armor', 6), ['funds'], new Table()],
    ['a whole ship where the port has three slots', blocks('cruiser'), ['capacity'], rich()],
    ['an eleventh factory step', steps('marine', 11), ['capacity'], rich()],
    ['a place with no building', steps('infantry', 1, 'p1-outpost'), ['capacity'], rich()],
    ['a ship inland', steps('destroyer', 1, 'p1-capital'), ['no-coast'], rich()],
    ["an enemy's place", steps('infantry', 1, 'p2-capital'), ['not-held'], rich()],
    ['nothing', [], ['no-change'], rich()],
    ['an unknown type', steps('dragon', 1), ['malformed'], rich()],
  ])('objects to %s', (_, order, codes, table) => {
    expect(table.objections('buy', { order })).toEqual(codes)
  })

  it('counts earlier orders of the turn against the slots, and frees them next turn', () => {
    const table = rich().play('buy', { order: steps('submarine', 3) })
    expect(table.objections('buy', { order: steps('submarine', 1) })).toEqual(['capacity'])
    expect(table.endTurns(2).objections('buy', { order: steps('submarine', 3) })).toEqual([])
  })

  it('lets one place spend 40 on units and no more, whatever it spends on repairs', () => {
    const setup = defaultSetup()
    setup.places = [
      placeOf('hub', {
        owner: BLUE,
        coast: true,
        buildings: ['factory', 'air-base', 'naval-base'],
      }),
      placeOf('far', { owner: RED }),
    ]
    const table = rich({ setup })
      .play('build', { place: 'hub', building: 'training-camp' })
      .play('buy', { order: [...steps('heavy-armor', 10), ...steps('jet-fighter', 3)] })
    expect(table.objections('buy', { order: steps('destroyer', 1) })).toEqual([])
    expect(table.objections('buy', { order: steps('cruiser', 1) })).toEqual(['spending-cap'])
  })

  it('keeps a pinned step where it was put and spreads the rest around it', () => {
    const order = [...steps('infantry', 1, 'p1-capital'), ...steps('infantry', 3)]
    expect(builtIn(new Table().play('buy', { order }))).toEqual([
      'p1-capital',
      ...Array(3).fill('p1-north-city'),
    ])
  })

  it('records the full effects when overruled, and marks the step', () => {
    const table = new Table().play('buy', { order: blocks('heavy-armor') }, ['funds'])
    expect(table.treasuries()).toEqual([-2, 10])
    expect(table.entries[0].step.waived).toEqual(['funds'])
  })

  it('records nothing while an objection that was not overruled stands', () => {
    const table = new Table()
    const action = table.move('buy', { order: blocks('battleship', 2) })
    expect(table.attempt({ kind: 'act', action, waive: ['funds'] })).toBeNull()
  })

  it('charges a block recorded anyway to the place that came nearest', () => {
    const table = rich().play('buy', { order: blocks('destroyer') }, ['capacity'])
    expect(builtIn(table)).toEqual(['p1-port'])
    expect(table.objections('buy', { order: steps('submarine', 1) })).toEqual(['capacity'])
  })

  it('leaves a factory on the coast free for ships that may be bought later', () => {
    const factory = (id, coast) => placeOf(id, { owner: BLUE, coast, buildings: ['factory'] })
    const places = [
      factory('harbour', true),
      factory('inland', false),
      placeOf('far', { owner: RED }),
    ]
    const table = rich({ setup: { ...defaultSetup(), places } }).play('buy', {
      order: blocks('armor', 2),
    })
    expect(table.objections('buy', { order: blocks('destroyer', 2) })).toEqual([])
  })

  it('checks a forgotten purchase against the money that there was before collecting', () => {
    const table = new Table().play('buy', { order: steps('armor', 4) }).endTurns(1)
    const late = (count) => table.objections('buy', { actor: BLUE, order: steps('marine', count) })
    expect([late(2), late(3)]).toEqual([['out-of-turn'], ['out-of-turn', 'funds']])
  })

  it('never holds back more loot than the treasury has', () => {
    const table = new Table().play('capture', { place: 'p2-capital' }).fund(BLUE, 4)
    expect(spendable(table.player(BLUE))).toBe(0)
  })

  it('needs no place in a ruleset without buildings', () => {
    const table = rich({ rules: { ...BLOCK_CAMPAIGN, buildings: undefined } })
    expect(builtIn(table.play('buy', { order: blocks('cruiser') }))).toEqual([null])
    const build = table.move('build', { place: 'p1-port', building: 'air-base' })
    expect(decide(table.state, build).effects).toEqual([])
  })
})

describe('income and Resources', () => {
  it('pays the value of the places held when the turn ends, and passes the turn on', () => {
    const table = new Table().endTurns(1)
    expect(table.treasuries()).toEqual([20, 10])
    expect(table.state.turn).toMatchObject({ round: 1, player: RED })
    expect(table.endTurns(1).state.turn).toMatchObject({ round: 2, player: BLUE })
  })

  it("pays a delivery its steps times the city's value, to spend at once", () => {
    const table = new Table().play('deliver-resource', { place: 'p1-capital', steps: 4 })
    expect(table.treasuries()).toEqual([22, 10])
    expect(table.objections('buy', { order: steps('heavy-armor', 7) })).toEqual([])
  })

  it('objects to a delivery to an enemy city', () => {
    expect(new Table().objections('deliver-resource', { place: 'p2-port', steps: 1 })).toEqual([
      'not-a-city',
    ])
  })

  it('pays a conversion what the players enter', () => {
    expect(new Table().play('convert-resource', { amount: 7 }).treasuries()).toEqual([17, 10])
  })

  it('keeps an income set by hand as a difference that captures still move', () => {
    const table = new Table().set({ number: 'income', player: BLUE }, 13)
    expect(table.play('capture', { place: 'p2-outpost' }).endTurns(1).treasuries()).toEqual([
      24, 10,
    ])
  })

  it('objects to a move out of turn, and never ends a turn for the wrong player', () => {
    const table = new Table()
    expect(table.objections('convert-resource', { actor: RED, amount: 1 })).toEqual(['out-of-turn'])
    const action = { kind: 'end-turn', actor: RED }
    expect(table.attempt({ kind: 'act', action, waive: ['out-of-turn'] })).toBeNull()
  })
})
