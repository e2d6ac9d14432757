import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { convoyLosses, convoyZonesOf } from '@/core/economy/convoys'
import { sum } from '@/core/model/lists'
import { globalTable, Table } from '../support/table'

const listed = (state, player) =>
  convoyZonesOf(state, player).map(({ zone, cap, places }) => [
    zone,
    cap,
    places.map(({ id }) => id),
  ])

function lost(state, player, dice) {
  const rolls = Object.entries(dice).map(([zone, dice]) => ({ zone: Number(zone), dice }))
  const losses = convoyLosses(convoyZonesOf(state, player), rolls)
  return Object.fromEntries(
    losses.filter(({ zone }) => dice[zone]).map(({ zone, lost }) => [zone, lost]),
  )
}

describe('the convoy zones of a power', () => {
  it('are those beside its own income, and follow the owners', () => {
    const table = globalTable()
    expect(listed(table.state, 'italy')).toEqual([
      [97, 8, ['albania', 'northern-italy', 'southern-italy']],
    ])
    table.give('italy', 'greece').give('germany', 'albania')
    expect(listed(table.state, 'italy')).toEqual([
      [97, 9, ['greece', 'northern-italy', 'southern-italy']],
      [99, 2, ['greece']],
    ])
  })

  it('are none for China, and none without a board', () => {
    expect(listed(globalTable().give('china', 'kiangsu').state, 'china')).toEqual([])
    expect(listed(new Table().state, 'p1')).toEqual([])
  })
})

describe('convoy losses', () => {
  const { state } = globalTable()

  it('add up only the dice that show 1 to 3', () => {
    expect(lost(state, 'britain', { 109: [1, 2, 3, 4, 5, 6] })).toEqual({ 109: 6 })
  })

  it('stop at the cap of the zone', () => {
    expect(lost(state, 'britain', { 109: [3, 3, 3, 3] })).toEqual({ 109: 8 })
  })

  it('take the income of Scotland once, and from the zone that has nothing else', () => {
    expect(lost(state, 'britain', { 109: [3, 3], 119: [3] })).toEqual({ 109: 6, 119: 2 })
    expect(lost(state, 'britain', { 109: [3, 3, 1], 119: [3] })).toEqual({ 109: 7, 119: 1 })
  })

  it('ignore dice in a zone where the power has nothing', () => {
    expect(lost(state, 'italy', { 109: [3] })).toEqual({})
  })

  /** Tries every way to give each point of income to a zone beside it, or to none. */
  function greatest([point, ...points], room) {
    if (!point) return 0
    const ways = point
      .filter((zone) => room[zone] > 0)
      .map((zone) => 1 + greatest(points, room.with(zone, room[zone] - 1)))
    return Math.max(greatest(points, room), ...ways)
  }

  it('are the greatest that any sharing out gives', () => {
    const ZONES = [0, 1, 2, 3]
    const place = fc.record({ value: fc.integer({ min: 1, max: 2 }), beside: fc.subarray(ZONES) })
    const dice = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 3 })
    fc.assert(
      fc.property(
        fc.array(place, { minLength: 2, maxLength: 5 }),
        fc.tuple(...ZONES.map(() => dice)),
        (drawn, rolls) => {
          const all = drawn.map((each, index) => ({ ...each, id: `p${index}` }))
          const zones = ZONES.map((zone) => {
            const places = all.filter(({ beside }) => beside.includes(zone))
            return { zone, places, cap: sum(places, ({ value }) => value) }
          })
          const losses = convoyLosses(
            zones,
            rolls.map((dice, zone) => ({ zone, dice })),
          )
          const room = rolls.map((each) => sum(each, (die) => (die <= 3 ? die : 0)))
          const points = all.flatMap(({ value, beside }) => Array(value).fill(beside))
          expect(sum(losses, ({ lost }) => lost)).toBe(greatest(points, room))
          for (const { zone, lost, cap, shared } of losses) {
            const most = Math.min(cap, room[zone])
            expect(lost).toBeLessThanOrEqual(most)
            // A zone that falls short can always name the places to blame.
            if (lost < most) expect(shared).not.toEqual([])
          }
        },
      ),
      { seed: 1940, numRuns: 2000 },
    )
  })
})
