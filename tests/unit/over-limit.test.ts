import { describe, expect, it } from 'vitest'
import { excessOf, sidesOverLimit } from '@/core/queries/over-limit'
import { Battle, battleSetup, squadron } from '../support/battle'

const costing = (...costs) => costs.map((cost) => ({ cost, models: 10 }))
const overs = ({ state }) => sidesOverLimit(state).map(({ side, over }) => [side, over])

describe('a total', () => {
  it.each([
    [1499, 1500, undefined],
    [1500, 1500, undefined],
    [1500.5, 1500, 0.5],
    [1501, 1500, 1],
    [1500.1, 1500, 0.1],
    [1995, undefined, undefined],
  ])('of %d with a limit of %s is over by %s', (total, limit, over) => {
    expect(excessOf(total, limit)?.over).toBe(over)
  })
})

describe('the sides that are over the point limit', () => {
  const overBy495 = () =>
    new Battle().agree(1500).field('p1', costing(1500, 495)).field('p2', costing(1500))

  it('are given with their total, the limit and the difference', () => {
    expect(sidesOverLimit(overBy495().state)).toEqual([
      { side: 'a', total: 1995, limit: 1500, over: 495 },
    ])
  })

  it('are settled by a higher limit, or by a unit that is left out', () => {
    expect(overs(overBy495().agree(2000))).toEqual([])
    expect(overs(overBy495().record({ kind: 'remove-unit', unit: 'p1-1' }))).toEqual([])
  })

  it('are not settled by losses, and can still finish the game', () => {
    const battle = overBy495().mark('p1-1', 'destroyed')
    expect(overs(battle)).toEqual([['a', 495]])
    expect(battle.record({ kind: 'finish' }).state.result.winner).toBe('b')
  })

  it('share one limit within a team', () => {
    const battle = new Battle(battleSetup('a', 'b', 'a', 'b')).agree(1500)
    battle.field('p1', costing(800)).field('p2', costing(750)).field('p4', costing(750))
    expect(overs(battle)).toEqual([])
    expect(overs(battle.field('p3', costing(750)))).toEqual([['a', 50]])
  })

  it("add up one player's armies", () => {
    const list = { name: 'Allies', units: [{ name: 'Knight', cost: 400 }] }
    const battle = new Battle().agree(1500).field('p2', costing(1200))
    battle.record({ kind: 'field-army', army: 'allies', player: 'p2', list })
    expect(overs(battle)).toEqual([['b', 100]])
  })

  it('are each measured alone in a game of three', () => {
    const battle = new Battle(battleSetup('a', 'b', 'c')).agree(500)
    battle.field('p1', costing(501)).field('p2', costing(500)).field('p3', costing(520))
    expect(overs(battle)).toEqual([
      ['a', 1],
      ['c', 20],
    ])
  })

  it('count combat squads and abandoned vehicles once', () => {
    const tanks = squadron('Tanks', { cost: 150 }, { cost: 150 }, { cost: 30 })
    const battle = new Battle().agree(500).field('p1', [...costing(175), tanks])
    battle.record({ kind: 'split-squad', unit: 'p1-0' }).abandon('p1-1', 2)
    expect(overs(battle)).toEqual([['a', 5]])
  })

  it('leave out quick scores', () => {
    const battle = new Battle().agree(1500).field('p1', costing(1500))
    battle.record({ kind: 'quick-score', player: 'p1', unit: 'keyed', cost: 90, loss: 'half' })
    expect(overs(battle)).toEqual([])
  })

  it('are measured against the suggested limit until one is confirmed', () => {
    expect(overs(new Battle().field('p1', costing(1995)))).toEqual([])
    expect(overs(new Battle().field('p1', costing(1510)))).toEqual([['a', 10]])
  })
})
