import { describe, expect, it } from 'vitest'
import { decide } from '@/core/actions/decide'
import { resultOf } from '@/core/queries/score-sheet'
import { defaultScenario, VICTORY } from '@/core/rulesets/victory/standard'
import { BLUE, blocks, GREEN, placeOf, RED, scenario, seated } from '../support/table'

const totals = (table, kind) =>
  resultOf(table.state)
    .races.find((race) => race.kind === kind)
    .scores.map(({ total }) => total)
const capture = (table, ...places) =>
  places.reduce((last, place) => last.play('capture', { place }), table)
const bare = (setup) => ({
  ...setup,
  places: setup.places.map((place) => ({ ...place, buildings: [] })),
})
const withPlaces = (...places) => ({
  ...defaultScenario(),
  places: [...defaultScenario().places, ...places],
})

describe('the standard scenario', () => {
  it('has one pool, with no slots, loot or Unit Points', () => {
    const table = scenario()
      .fund(BLUE, 99)
      .play('buy', { order: blocks('jet-fighter', 8) })
    capture(table, 'p2-capital').play('end-turn')
    expect([table.treasuries(), resultOf(table.state).sheet]).toEqual([[3 + 13, 10], undefined])
    expect(VICTORY.buildings).toBeUndefined()
  })
})

describe('the running total', () => {
  it('adds the cities held as each game turn ends, and the highest wins after the last', () => {
    const table = capture(scenario({ 'last-round': 3 }), 'p2-port').endTurns(1)
    expect(totals(table, 'running-total')).toEqual([0, 0])
    capture(table.endTurns(2), 'p2-port', 'p1-outpost').endTurns(3)
    expect(totals(table, 'running-total')).toEqual([12 + 9 + 9, 8 + 11 + 11])
    expect(table.objections('end-turn')).toEqual(['past-last-round'])
    expect(table.record({ kind: 'finish' }).state.result.winner).toBeNull()
  })

  it('goes to the side that held more, even if it holds less at the end', () => {
    const table = capture(scenario({ 'last-round': 3 }), 'p2-capital').endTurns(5)
    capture(table, 'p2-capital', 'p1-outpost').endTurns(1)
    expect([totals(table, 'running-total'), resultOf(table.state).winner]).toEqual([[35, 25], 'a'])
  })

  it('counts a team together, and no town', () => {
    const setup = bare(seated('a', 'b', 'a'))
    const table = scenario(
      {},
      { ...setup, places: [...setup.places, placeOf('mill', { kind: 'town', owner: RED })] },
    )
    expect(totals(table.endTurns(3), 'running-total')).toEqual([20, 10])
  })

  it('counts a turn once that is played again', () => {
    expect(
      totals(scenario().endTurns(2).set({ number: 'round' }, 1).endTurns(2), 'running-total'),
    ).toEqual([10, 10])
  })

  it('can be set by hand, and runs on from there', () => {
    const table = scenario().endTurns(2).set({ number: 'running-total', side: 'b' }, 25).endTurns(2)
    expect(totals(table, 'running-total')).toEqual([20, 35])
  })
})

describe('enemy cities', () => {
  it('win when so many are held at once, and a neutral city is none', () => {
    const table = capture(
      scenario({ 'enemy-cities': 2 }, withPlaces(placeOf('free'))),
      'p2-port',
      'free',
    )
    expect(table.state.victory).toBeNull()
    capture(table.endTurns(1), 'p2-port').endTurns(1)
    expect(capture(table, 'p2-outpost').state.victory).toBeNull()
    expect(capture(table, 'p2-capital').state.victory).toEqual({ side: 'a', by: 'enemy-cities' })
  })

  it('stay won when another side reaches the target too, and otherwise go to the one with more', () => {
    const race = (when) =>
      capture(
        capture(scenario({ 'enemy-cities': 1, 'win-counts': when }), 'p2-port').endTurns(1),
        'p1-port',
        'p1-outpost',
      ).endTurns(1)
    expect([race('at-once').state.victory.side, race('round-end').state.victory.side]).toEqual([
      'a',
      'b',
    ])
  })

  it('win nothing unless the scenario says so', () => {
    const all = defaultScenario()
      .places.filter(({ owner }) => owner === RED)
      .map(({ id }) => id)
    expect(capture(scenario(), ...all).state.victory).toBeNull()
  })
})

describe('victory points', () => {
  const ford = placeOf('ford', { kind: 'site', value: 0, objective: 5 })
  const lose = (table) => table.record({ kind: 'lose-block', owner: RED, by: 'a', unit: 'armor' })

  it.each([
    ['enemy cities', { 'per-enemy-city': 4 }, [5 + 4, 0]],
    ['city values', { 'per-city-value': 2 }, [5 + 24, 16]],
    ['eliminated blocks', { 'per-block': 3 }, [5 + 3, 0]],
    ['objectives alone', {}, [5, 0]],
  ])('come from %s', (_, sources, expected) => {
    const table = scenario({ 'victory-points': 99, ...sources }, withPlaces(ford))
    expect(totals(lose(capture(table, 'ford', 'p2-port')), 'victory-points')).toEqual(expected)
  })

  it('win at the target, before any running total, and go with the place', () => {
    const table = scenario({ 'victory-points': 6, 'per-block': 1 }, withPlaces(ford))
    capture(table.endTurns(1), 'p1-capital').endTurns(1)
    expect(capture(table, 'ford').state.victory).toBeNull()
    expect(resultOf(lose(table).state)).toMatchObject({
      winner: 'a',
      victory: { by: 'victory-points' },
    })
    expect(capture(table.endTurns(1), 'ford').state.victory).toBeNull()
  })
})

describe('initiative', () => {
  const three = (changes) =>
    scenario({ initiative: true, ...changes }, bare(seated('a', 'b', 'c'))).endTurns(3)
  const settle = (by) => ({ kind: 'settle-initiative', by })
  const rolls = (...dice) => dice.map(([player, ...faces]) => ({ player, dice: faces }))

  it('is not asked for in a fixed order', () => {
    expect(scenario().endTurns(2).state.turn).toMatchObject({ round: 2, player: BLUE })
  })

  it('stops the game between turns, and its winner leads the others as they are seated', () => {
    const table = three()
    expect(table.state.turn).toMatchObject({ round: 2, player: null })
    table.record(settle({ kind: 'entered', winner: GREEN }))
    const order = [0, 1, 2].map(() => [table.state.turn.player, table.play('end-turn')][0])
    expect([order, table.state.turn.round]).toEqual([[GREEN, BLUE, RED], 3])
    expect(totals(table, 'running-total')).toEqual([20, 20, 20])
  })

  it('is rolled again by those who tie for the highest', () => {
    const first = rolls([BLUE, 6, 3], [RED, 1, 1], [GREEN, 4, 5])
    const second = rolls([BLUE, 1, 2], [GREEN, 2, 2])
    const table = three()
    for (const throws of [[], [first], [second], [first, second, second]])
      expect(decide(table.state, settle({ kind: 'rolled', throws })).effects).toEqual([])
    expect(
      table.record(settle({ kind: 'rolled', throws: [first, second] })).state.turn.player,
    ).toBe(GREEN)
  })

  it('goes to whoever is given the turn by hand', () => {
    expect(
      three().record({ kind: 'give-turn', player: GREEN }).endTurns(1).state.turn,
    ).toMatchObject({ round: 2, player: BLUE })
  })

  it('gives way to the seating when it is switched off', () => {
    expect(three().change({ initiative: false }).state.turn).toMatchObject({
      round: 2,
      player: BLUE,
    })
    const table = three()
      .record(settle({ kind: 'entered', winner: RED }))
      .change({ initiative: false })
    expect(table.endTurns(2).state.turn).toMatchObject({ round: 2, player: BLUE })
    expect(table.endTurns(1).state.turn).toMatchObject({ round: 3, player: BLUE })
  })
})

describe('a city that is cut off', () => {
  it('still pays, and is in supply for whoever takes it', () => {
    const table = scenario()
      .record({ kind: 'mark-supply', place: 'p1-port', cutOff: true })
      .endTurns(1)
    expect([table.place('p1-port').cutOff, table.treasuries()]).toEqual([true, [20, 10]])
    expect(capture(table, 'p1-port').place('p1-port').cutOff).toBe(false)
  })
})
