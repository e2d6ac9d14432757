import { incomeOf } from '../economy/income'
import { endingOf, isWonByCities } from '../endings/endings'
import { findById, sum } from '../model/lists'
import type { Ruleset } from '../model/ruleset'
import type { State } from '../model/state'
import type { Id } from '../model/values'
import { RACE_KINDS } from '../model/vocabulary'
import { victoryCitiesOf } from '../places/ownership'
import { cityValueOf, raceOf, totalIn } from './races'
import { resultOf } from './score-sheet'

/** What a game is won by, or what leads to that. */
export const MEASURES = {
  'unit-points': (state, side) =>
    resultOf(state).sheet?.scores.find((each) => each.side === side)?.total ?? 0,
  'victory-points': (state, side) => totalIn(raceOf(state, 'victory-points'), side),
  'enemy-cities': (state, side) => totalIn(raceOf(state, 'enemy-cities'), side),
  'running-total': (state, side) => totalIn(raceOf(state, 'running-total'), side),
  'city-value': cityValueOf,
  'victory-cities': (state, side) => victoryCitiesOf(state, side).length,
  income: (state, side) =>
    sum(
      state.players.filter((player) => player.side === side),
      (player) => incomeOf(state, player).total,
    ),
} satisfies Record<string, (state: State, side: Id) => number>
export type Measure = keyof typeof MEASURES

/** A scenario has none: it has its races. */
export function decidingMeasure(rules: Ruleset): Measure | undefined {
  return isWonByCities(rules) ? 'victory-cities' : rules.unitPoints && 'unit-points'
}

/** Every figure by which this game can be won. */
export function winningMeasures(rules: Ruleset): Measure[] {
  const decider = decidingMeasure(rules)
  return decider ? [decider] : RACE_KINDS.filter((kind) => endingOf(rules, kind))
}

export function playerIncome(state: State, id: Id): number {
  const player = findById(state.players, id)
  return player ? incomeOf(state, player).total : 0
}
