import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { prospectsIn } from '@/core/queries/prospects'
import { fewestBlows } from '@/core/unit-points/fewest-units'
import { Battle, battleSetup } from '../support/battle'

const STATES = [null, 'half', 'destroyed']
const OUTCOMES = { b: 0, draw: 1, a: 2 }

const army = fc.array(
  fc.record({
    cost: fc.integer({ min: -5, max: 120 }),
    wounds: fc.constantFrom(1, 2, 3),
    state: fc.nat(2),
  }),
  { minLength: 1, maxLength: 6 },
)

/** The rule, written again and apart from the product. 0 is a loss, 1 a draw and 2 a win. */
function outcome(units, states, { bonus, limit, onTheLine }) {
  const given = (cost, state) => [0, Math.floor(cost / 2), cost][state]
  const lead = units.reduce((total, { cost }, index) => total + given(cost, states[index]), bonus)
  const beyond = Math.abs(lead) * 10 - limit
  return beyond > 0 || (beyond === 0 && onTheLine === 'wins') ? 1 + Math.sign(lead) : 1
}

function futures([first, ...rest]) {
  if (!first) return [[]]
  const states = [0, 1, 2].filter(
    (state) => state >= first.state && (state !== 1 || first.wounds > 1),
  )
  return futures(rest).flatMap((others) => states.map((state) => [state, ...others]))
}

describe('what it would take', () => {
  it('agrees with brute force on small random armies', () => {
    const terms = fc.record({
      bonus: fc.integer({ min: -300, max: 30 }),
      limit: fc.constantFrom(100, 255, 500),
      onTheLine: fc.constantFrom('wins', 'draws'),
    })
    const seen = new Set()
    const check = (drawn, game) => {
      const units = drawn.map((unit) =>
        unit.wounds === 1 && unit.state === 1 ? { ...unit, state: 0 } : unit,
      )
      const battle = new Battle(undefined, { onTheLine: game.onTheLine }).agree(game.limit)
      battle
        .field(
          'p2',
          units.map(({ cost, wounds }) => ({ cost, wounds })),
        )
        .bonus('a', game.bonus)
      for (const [index, { state }] of units.entries())
        if (state) battle.mark(`p2-${index}`, STATES[state])

      const now = outcome(
        units,
        units.map(({ state }) => state),
        game,
      )
      const changes = (states) =>
        states.filter((state, index) => state !== units[index].state).length
      const fewest = Math.min(
        ...futures(units)
          .filter((states) => outcome(units, states, game) > now)
          .map(changes),
      )
      const prospect = prospectsIn(battle.state).find(({ side }) => side === 'a')
      seen.add(`${now} ${Math.min(3, fewest)}`)
      expect(prospect === undefined).toBe(now === OUTCOMES.a)
      expect(prospect?.blows?.length ?? Infinity).toBe(fewest)
      if (!prospect?.blows) return

      for (const { target, to } of prospect.blows) battle.mark(target.unit.unit, to)
      expect(OUTCOMES[battle.sheet.verdict.winner ?? 'draw']).toBe(prospect.goal === 'win' ? 2 : 1)
    }
    fc.assert(fc.property(army, terms, check), { seed: 149, numRuns: 1500 })
    expect([...seen]).toEqual(expect.arrayContaining(['0 1', '0 2', '0 3', '1 1', '1 2', '1 3']))
  })

  it('asks for no more than is needed', () => {
    const battle = new Battle()
      .agree(1500)
      .field('p2', [{ cost: 600 }, { cost: 310 }, { cost: 160 }])
    const [{ blows }] = prospectsIn(battle.state)
    expect(blows.map(({ target, to, gain }) => [target.unit.cost, to, gain])).toEqual([
      [310, 'half', 155],
    ])
  })

  it('measures a third side against the leader, and leaves alone what scores for another', () => {
    const battle = new Battle(battleSetup('a', 'b', 'c')).agree(1000)
    battle
      .field('p2', [{ cost: 400 }, { cost: 60 }, { cost: 50 }])
      .mark('p2-0', 'half', { by: 'a' })
    const { goal, blows } = prospectsIn(battle.state).find(({ side }) => side === 'c')
    expect([goal, blows.map(({ gain }) => gain)]).toEqual(['draw', [60, 50]])
  })

  it('tries fewer than a thousand sums for a hundred units', () => {
    const blows = Array.from({ length: 100 }, (_, target) => [
      { target, to: 'half', gain: 20 + target },
      { target, to: 'destroyed', gain: 41 + 2 * target },
    ]).flat()
    let tries = 0
    expect(fewestBlows(blows, (gain) => (tries++, gain >= 13_500))).toHaveLength(90)
    expect(tries).toBeLessThan(1000)
  })
})
