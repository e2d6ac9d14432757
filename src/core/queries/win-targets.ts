import { findById } from '../model/lists'
import type { Victory } from '../model/result'
import type { WinTarget } from '../model/ruleset'
import { isHeldBySide, type Place, type State } from '../model/state'
import { winTargetsOf } from '../endings/endings'
import { isVictoryCity } from '../places/ownership'

export interface TargetStanding {
  target: WinTarget
  /** All that count towards it. */
  places: Place[]
  held: Place[]
  needed: number
  /** Whether the side holds one of the capitals that it needs to win. */
  hasCapital: boolean
}

export function targetStandings(state: State): TargetStanding[] {
  return winTargetsOf(state.rules).map((target) => {
    const { goal, side, holdingAny } = target
    const places =
      goal.kind === 'places'
        ? goal.places.flatMap((id) => findById(state.places, id) ?? [])
        : state.places.filter(
            (place) => place.geography?.half === goal.half && isVictoryCity(state.rules, place),
          )
    return {
      target,
      places,
      held: places.filter(({ id }) => isHeldBySide(state, id, side)),
      needed: goal.kind === 'places' ? places.length : goal.cities,
      hasCapital: holdingAny.some((id) => isHeldBySide(state, id, side)),
    }
  })
}

/** The targets that are reached as the table stands, however long they have been held. */
export function targetsReached(state: State): Victory[] {
  return targetStandings(state)
    .filter(({ held, needed }) => held.length >= needed)
    .map(({ target: { id, side, goal } }) => ({
      side,
      by: goal.kind === 'places' ? 'capitals' : 'victory-cities',
      target: id,
    }))
}
