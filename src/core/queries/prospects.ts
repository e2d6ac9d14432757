import type { Army, ScoringUnit } from '../model/army'
import { exact, sum } from '../model/lists'
import { sideOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { LOSSES } from '../model/vocabulary'
import { fewestBlows, leastWhere, type Blow } from '../unit-points/fewest-units'
import { lossOfUnit, scoringUnits } from '../unit-points/scoring-units'
import { canBeHalved, pointsFor } from '../unit-points/unit'
import { verdictOf } from '../unit-points/verdict'
import { creditedSide } from './armies'
import { resultOf } from './score-sheet'

const MOST_POINTS = 2 ** 30

interface Target {
  army: Army
  unit: ScoringUnit
}

/** What it would take for a side to do one better. Without `blows`, the units left are too few. */
export interface Prospect {
  side: Id
  goal: 'draw' | 'win'
  /** The whole points that it takes, from whatever source. */
  short: number
  blows?: Blow<Target>[]
}

/** A unit that already scores for a third side is left to that side. */
function blowsFor(state: State, side: Id): Blow<Target>[] {
  const targets = state.armies
    .filter(({ player }) => sideOf(state, player) !== side)
    .flatMap((army) => army.units.flatMap(scoringUnits).map((unit) => ({ army, unit })))
  return targets.flatMap((target) => {
    const { army, unit } = target
    const loss = lossOfUnit(unit)
    if (loss === 'destroyed' || (loss && creditedSide(state, army, unit) !== side)) return []
    return LOSSES.filter((to) => to === 'destroyed' || canBeHalved(unit.strength)).map((to) => ({
      target,
      to,
      gain: exact(pointsFor(unit.cost, to) - pointsFor(unit.cost, loss)),
    }))
  })
}

/** One for each side that is not winning. */
export function prospectsIn(state: State): Prospect[] {
  const { sheet } = resultOf(state)
  const rules = state.rules.unitPoints
  if (!sheet || !rules) return []
  const { scores, verdict } = sheet
  return scores
    .filter(({ side }) => side !== verdict.winner)
    .map(({ side }) => {
      const winnerWith = (gain: number): Id | null =>
        verdictOf(
          rules,
          scores.map((each) => (each.side === side ? { side, total: each.total + gain } : each)),
        ).winner
      const enough = (gain: number): boolean => {
        const winner = winnerWith(gain)
        return winner === side || (winner === null && verdict.winner !== null)
      }
      const blows = fewestBlows(blowsFor(state, side), enough)
      // One big unit can carry a loser right across the draw.
      const wins = !verdict.winner || (blows && winnerWith(sum(blows, ({ gain }) => gain)) === side)
      return {
        side,
        goal: wins ? 'win' : 'draw',
        short: leastWhere(MOST_POINTS, enough),
        ...(blows && { blows }),
      }
    })
}
