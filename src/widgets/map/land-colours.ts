import { findById } from '@/core/model/lists'
import type { Place, State } from '@/core/model/state'
import { neutralityOf } from '@/core/places/ownership'

/** Names one of the colours in land.css. Land that is no place in this game cannot be entered. */
export function landColour(table: State, place: Place | undefined): string {
  if (!place) return 'impassable'
  const neutrality = neutralityOf(place)
  if (neutrality?.kind === 'friendly') return neutrality.protector ? 'ward' : neutrality.side
  return findById(table.players, place.owner)?.colour ?? neutrality?.kind ?? 'strict'
}
