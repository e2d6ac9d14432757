import { sum } from '../model/lists'
import { economiesOf } from '../model/powers'
import type { Place, Player, State } from '../model/state'
import { hasLostCapital } from '../powers/capitals'
import { objectivesOf, type ObjectiveStanding } from './objectives'

export interface Income {
  places: Place[]
  fromPlaces: number
  objectives: ObjectiveStanding[]
  fromObjectives: number
  /** What was set by hand, as far as there is income for it to take away. */
  adjustment: number
  total: number
}

export function incomeOf(state: State, player: Player): Income {
  const isStopped = hasLostCapital(state, player)
  const paying = isStopped || state.rules.treasury?.income === 'resources-only' ? [] : state.places
  const places = paying.filter((place) => place.owner === player.id && place.value > 0)
  const objectives = objectivesOf(state, player)
  const fromPlaces = sum(places, (place) => place.value)
  const fromObjectives = sum(objectives, (objective) => objective.amount)
  const total = isStopped ? 0 : Math.max(0, fromPlaces + fromObjectives + player.incomeAdjustment)
  const adjustment = total - fromPlaces - fromObjectives
  return { places, fromPlaces, objectives, fromObjectives, adjustment, total }
}

export function powerIncome(state: State, player: Player): number {
  return sum(economiesOf(state, player), (economy) => incomeOf(state, economy).total)
}

export function deliveryValue(steps: number, city: Pick<Place, 'value'>): number {
  return steps * city.value
}
