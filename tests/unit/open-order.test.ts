import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { planOrder } from '@/core/queries/order-plan'
import { CHINA_AS_PRINTED } from '@/core/rulesets/board-1940/shared-parts'
import { GLOBAL_1940 } from '@/core/rulesets/global-1940/standard'
import { globalTable, steps as units } from '../support/table'

const placed = (table, power) => table.player(power).latestTurn.produced.map(({ place }) => place)
const lastReplacement = (table) =>
  table.entries.at(-1).step.effects.find(({ kind }) => kind === 'order-replaced')?.as

describe('an order that is placed last', () => {
  it('is proposed for the richest factory, and overflows to the next', () => {
    const table = globalTable()
      .until('britain')
      .play('buy', { order: units('tank', 9) })
    expect(placed(table, 'britain')).toEqual([
      ...Array(6).fill('united-kingdom'),
      ...Array(3).fill('india'),
    ])
  })

  it('can be changed or cancelled, for the difference in price', () => {
    const table = globalTable().play('buy', { order: units('tank', 5) })
    expect(table.play('buy', { order: units('infantry', 4) }).player('germany').treasury).toBe(18)
    expect(lastReplacement(table)).toBe('change')
    expect(table.objections('buy', { order: units('infantry', 4) })).toEqual(['no-change'])
    expect(table.objections('buy', { order: units('infantry', 11) })).toEqual(['funds'])
    expect(table.play('buy', { order: [] }).player('germany').treasury).toBe(30)
  })

  it.each([
    ['capture', (table) => table.play('capture', { place: 'france' })],
    ['raid', (table) => table.raid('united-kingdom', 'factory', 2)],
  ])('can be moved after a %s, but changing it is a correction', (_, fight) => {
    const table = fight(globalTable().play('buy', { order: units('tank', 2) }))
    expect(lastReplacement(table.play('buy', { order: units('tank', 2, 'western-germany') }))).toBe(
      'move',
    )
    expect(placed(table, 'germany')).toEqual(['western-germany', 'western-germany'])
    expect(lastReplacement(table.play('buy', { order: units('fighter', 1) }))).toBe('correction')
    expect(
      lastReplacement(table.endTurns(8).play('buy', { order: units('tank', 1) })),
    ).toBeUndefined()
  })

  it('is on the board once the turn is over, so that a forgotten unit only adds to it', () => {
    const table = globalTable()
      .until('britain')
      .play('buy', { order: units('infantry', 3) })
    table.until('germany').raid('united-kingdom', 'factory', 10)
    table.play('buy', { actor: 'britain', order: units('infantry', 1) }, ['out-of-turn'])
    expect(placed(table, 'britain')).toEqual([...Array(3).fill('united-kingdom'), 'india'])
  })

  it('is placed exactly when brute force over the real board can place it', () => {
    const factories = ['germany', 'western-germany', 'greater-southern-germany']
    const types = GLOBAL_1940.production.units
    const outcomes = { true: 0, false: 0 }
    const damages = fc.tuple(...factories.map(() => fc.integer({ min: 8, max: 10 })))
    const orders = fc.array(fc.constantFrom(...types), { minLength: 4, maxLength: 7 })

    // Western Germany has a naval base and an air base, and only Prague has no coast.
    const isLegal = (damage, order, choice) =>
      factories.every((place, index) => {
        const here = order.filter((_, item) => choice[item] === index)
        const count = (domain) => here.filter((unit) => unit.domain === domain).length
        const bases =
          place === 'western-germany' ? Math.min(3, count('sea')) + Math.min(3, count('air')) : 0
        return (
          here.length - bases <= 10 - damage[index] &&
          here.reduce((total, unit) => total + unit.cost, 0) <= 40 &&
          (place !== 'greater-southern-germany' || count('sea') === 0)
        )
      })
    const anyLegal = (damage, order, choice = []) =>
      choice.length === order.length
        ? isLegal(damage, order, choice)
        : factories.some((_, index) => anyLegal(damage, order, [...choice, index]))

    fc.assert(
      fc.property(damages, orders, (damage, order) => {
        const table = globalTable()
        factories.forEach((place, index) =>
          table.set({ number: 'damage', place, building: 'factory' }, damage[index]),
        )
        const plan = planOrder(
          table.state,
          table.player('germany'),
          order.flatMap(({ id }) => units(id, 1)),
        )
        const possible = anyLegal(damage, order)
        outcomes[possible]++
        expect(plan.objections.length === 0).toBe(possible)
        if (possible)
          expect(
            isLegal(
              damage,
              order,
              plan.produced.map(({ place }) => factories.indexOf(place)),
            ),
          ).toBe(true)
      }),
      { seed: 1941, numRuns: 300 },
    )
    expect(Math.min(outcomes.true, outcomes.false)).toBeGreaterThan(50)
  })
})

describe("China's printed rules", () => {
  const china = (levies = [CHINA_AS_PRINTED]) =>
    globalTable(
      { production: { ...GLOBAL_1940.production, levies } },
      { start: { round: 1, player: 'china' } },
    ).fund('china', 60)
  const buying = (table, ...order) => table.objections('buy', { order: units(...order) })

  it('allow infantry, and nothing dearer', () => {
    expect([buying(china(), 'infantry', 1), buying(china(), 'tank', 1)]).toEqual([[], ['barred']])
    expect(buying(china([]), 'tank', 1)).toEqual([])
  })

  it('allow artillery only while the Allies hold the Burma Road', () => {
    expect(buying(china(), 'artillery', 1)).toEqual([])
    expect(buying(china().give('japan', 'burma'), 'artillery', 1)).toEqual(['barred'])
  })

  it('test the Burma Road as the turn began', () => {
    const reopened = china().give('japan', 'yunnan').play('capture', { place: 'yunnan' })
    expect(buying(reopened, 'artillery', 1)).toEqual(['barred'])
    expect(buying(reopened.endTurns(8), 'artillery', 1)).toEqual([])
    const cutSince = china().until('japan').play('capture', { place: 'yunnan' })
    expect(cutSince.objections('buy', { actor: 'china', order: units('artillery', 1) })).toEqual([
      'out-of-turn',
    ])
  })

  it('place in any originally Chinese place that it owns, without slots', () => {
    expect(buying(china(), 'infantry', 12, 'yunnan')).toEqual([])
    expect(buying(china([]), 'infantry', 1, 'yunnan')).toEqual(['capacity'])
    expect(buying(china().give('china', 'korea'), 'infantry', 1, 'korea')).toEqual(['barred'])
    expect(buying(china(), 'infantry', 1, 'manchuria')).toContain('not-held')
  })

  it('place even in one just taken', () => {
    expect(buying(china().play('capture', { place: 'kwangsi' }), 'infantry', 2, 'kwangsi')).toEqual(
      [],
    )
  })

  it('leave a recorded order where it is when a richer place is taken', () => {
    const table = china()
      .play('buy', { order: units('infantry', 2) })
      .play('capture', { place: 'manchuria' })
    expect(buying(table, 'infantry', 2)).toEqual(['no-change'])
  })

  it('keep the spending limit', () => {
    expect(buying(china(), 'infantry', 14, 'yunnan')).toEqual(['spending-cap'])
  })

  it('build no facility', () => {
    const camp = { place: 'yunnan', building: 'training-camp' }
    expect([china().objections('build', camp), china([]).objections('build', camp)]).toEqual([
      ['barred'],
      [],
    ])
  })

  it('bind no other power', () => {
    expect(buying(china().until('britain'), 'tank', 1)).toEqual([])
  })
})
