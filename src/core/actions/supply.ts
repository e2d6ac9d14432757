import * as v from 'valibot'
import { accepted, malformed, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import { IdSchema } from '../model/values'

/** Only a note for the Supply Check: a city that is cut off still pays. */
export const MarkSupplySchema = v.object({
  kind: v.literal('mark-supply'),
  place: IdSchema,
  cutOff: v.boolean(),
})

export function markSupply(
  state: State,
  { place, cutOff }: v.InferOutput<typeof MarkSupplySchema>,
): Decision {
  const city = findById(state.places, place)
  if (city?.kind !== 'city') return malformed()
  return accepted(city.cutOff === cutOff ? [] : [{ kind: 'supply', rule: 'supply', place, cutOff }])
}
