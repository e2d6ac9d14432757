import { sum } from '../model/lists'
import type { Place, Player, State } from '../model/state'

export interface Income {
  places: Place[]
  adjustment: number
  total: number
}

export function incomeOf(state: State, player: Player): Income {
  const places = state.places.filter((place) => place.owner === player.id && place.value > 0)
  const adjustment = player.incomeAdjustment
  return {
    places,
    adjustment,
    total: Math.max(0, sum(places, (place) => place.value) + adjustment),
  }
}

export function deliveryValue(steps: number, city: Place): number {
  return steps * city.value
}
