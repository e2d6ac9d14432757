import type { Army, FieldedUnit, ScoringUnit } from '../model/army'
import { findById, sum } from '../model/lists'
import { enemySidesOf, sideOf, sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { suggestedLimit } from '../unit-points/point-limit'
import { costOf, scoringUnits } from '../unit-points/scoring-units'

export function armiesOf(state: State, side: Id): Army[] {
  return state.armies.filter(({ player }) => sideOf(state, player) === side)
}

export function armyCost({ units }: Army): number {
  return sum(units, costOf)
}

export function findUnit(
  { armies }: State,
  id: Id | undefined,
): { army: Army; unit: FieldedUnit } | undefined {
  for (const army of armies) {
    const unit = findById(army.units, id)
    if (unit) return { army, unit }
  }
  return undefined
}

export function findScoringUnit(state: State, id: Id, part?: number): ScoringUnit | undefined {
  const found = findUnit(state, id)
  return found && scoringUnits(found.unit).find((each) => each.part === part)
}

/** The side that a unit's losses score for: the one named, or else its owner's first enemy. */
export function creditedSide(state: State, army: Army, { condition }: ScoringUnit): Id | undefined {
  return condition.by ?? enemySidesOf(state, army.player)[0]
}

/** A paper list is left out, since only some of its units are known. */
export function limitSuggestedIn(state: State): number | undefined {
  return suggestedLimit(
    sidesOf(state).map((side) =>
      armiesOf(state, side)
        .filter(({ source }) => source === 'list')
        .map((army) => ({ total: armyCost(army), limit: army.limit })),
    ),
  )
}
