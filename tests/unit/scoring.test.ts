import { describe, expect, it } from 'vitest'
import { decide } from '@/core/actions/decide'
import { resultOf } from '@/core/queries/score-sheet'
import { standingOf } from '@/core/queries/standing'
import { actingPlayer } from '@/core/queries/whose-go'
import { defaultSetup } from '@/core/rulesets/block-campaign/standard'
import { pointsShortOfWin, verdictOf } from '@/core/unit-points/verdict'
import { BLUE, placeOf, RED, seated, Table } from '../support/table'

const totals = (table) => resultOf(table.state).sheet.scores.map(({ total }) => total)
const lose = (unit, owner = RED, by = 'a') => ({ kind: 'lose-block', owner, by, unit })
const RED_CITIES = ['capital', 'port', 'north-city', 'south-city', 'outpost'].map(
  (id) => `p2-${id}`,
)

describe('the score', () => {
  it('gives a whole block for each eliminated one, and half for each battered survivor', () => {
    const table = new Table()
      .record(lose('armor'))
      .record(lose('armor'))
      .record(lose('infantry', BLUE, 'b'))
    const counts = [{ owner: RED, by: 'a', unit: 'jet-fighter', count: 3 }]
    expect(totals(table.record({ kind: 'count-blocks', loss: 'half', counts }))).toEqual([34, 4])
  })

  it('counts survivors once, however often they are counted', () => {
    const count = (n) => ({
      kind: 'count-blocks',
      loss: 'half',
      counts: [{ owner: RED, by: 'a', unit: 'armor', count: n }],
    })
    expect(totals(new Table().record(count(2)).record(count(1)))).toEqual([4, 0])
  })

  it('gives 4 a point for cities held that the side did not start with, and none for towns', () => {
    const setup = defaultSetup()
    setup.places.push(placeOf('free', { value: 2 }), placeOf('village', { kind: 'town' }))
    const table = new Table({ setup })
    for (const place of ['p2-capital', 'free', 'village']) table.play('capture', { place })
    expect(totals(table)).toEqual([20, 0])
    expect(totals(table.endTurns(1).play('capture', { place: 'p2-capital' }))).toEqual([8, 0])
  })

  it('adds and removes bonuses, which may be negative', () => {
    const table = new Table().record({
      kind: 'add-bonus',
      bonus: { id: 'x', side: 'b', points: -3 },
    })
    expect(totals(table)).toEqual([0, -3])
    expect(totals(table.record({ kind: 'remove-bonus', bonus: 'x' }))).toEqual([0, 0])
  })

  it('credits the side named and compares the leader with the runner-up', () => {
    const table = new Table({ setup: seated('a', 'b', 'c') })
    table.record(lose('heavy-armor', RED, 'c')).record(lose('armor', RED, 'a'))
    expect(totals(table)).toEqual([8, 0, 12])
    expect(resultOf(table.state).sheet.verdict).toMatchObject({
      leader: 'c',
      lead: 4,
      winner: null,
    })
  })

  it('credits no side with its own loss', () => {
    expect(decide(new Table().state, lose('armor', RED, 'b')).effects).toEqual([])
  })
})

describe('the verdict', () => {
  it.each([
    [80, 'wins', 7, null, 1],
    [80, 'wins', 8, 'a', 0],
    [80, 'draws', 8, null, 1],
    [80, 'draws', 9, 'a', 0],
    [85, 'wins', 8, null, 1],
    [85, 'draws', 0, null, 9],
    [30, 'wins', 3, 'a', 0],
  ])(
    'at %i where the line %s, a lead of %i gives %s, %i short',
    (pointLimit, onTheLine, lead, winner, short) => {
      const rules = { pointLimit, onTheLine, marginPercent: 10 }
      const verdict = verdictOf(rules, [
        { side: 'b', total: 5 },
        { side: 'a', total: 5 + lead },
      ])
      expect([verdict.winner, pointsShortOfWin(rules, verdict)]).toEqual([winner, short])
    },
  )
})

describe('the end', () => {
  it('comes after the last turn, and can be put off', () => {
    const table = new Table().endTurns(19)
    expect(standingOf(table.state).progress).toMatchObject({
      kind: 'playing',
      round: 10,
      toPlay: RED,
    })
    expect(standingOf(table.endTurns(1).state).progress).toEqual({ kind: 'scoring' })
    expect(table.objections('end-turn')).toEqual(['past-last-round'])
    expect(table.set({ number: 'last-round' }, 11).objections('end-turn')).toEqual([])
  })

  it('gives nobody a free go after the last turn, and takes late entries for the last player', () => {
    const table = new Table().endTurns(20)
    expect(table.objections('capture', { actor: BLUE, place: 'p2-capital' })).toEqual([
      'past-last-round',
    ])
    expect(actingPlayer(table.state).id).toBe(RED)
  })

  it('is an outright win when no other side holds a city, until one is taken back', () => {
    const table = new Table()
    for (const place of RED_CITIES.slice(1)) table.play('capture', { place })
    expect(table.state.victory).toBeNull()
    expect(table.play('capture', { place: RED_CITIES[0] }).state.victory).toEqual({
      side: 'a',
      by: 'last-city',
    })
    expect(table.endTurns(1).play('capture', { place: 'p2-port' }).state.victory).toBeNull()
  })

  it('is an outright win at the victory-city target, whatever the score', () => {
    const table = new Table()
      .set({ number: 'victory-cities' }, 2)
      .play('capture', { place: 'p2-capital' })
    table
      .record({ kind: 'add-bonus', bonus: { id: 'x', side: 'b', points: 99 } })
      .record({ kind: 'finish' })
    expect(table.state.result).toMatchObject({ winner: 'a', victory: { by: 'victory-cities' } })
  })

  it('closes the books until the game is reopened', () => {
    const table = new Table().record(lose('armor')).record({ kind: 'finish' })
    expect(table.state.result.winner).toBe('a')
    expect(table.objections('end-turn')).toEqual(['finished'])
    expect(table.record({ kind: 'reopen' }).objections('end-turn')).toEqual([])
  })
})
