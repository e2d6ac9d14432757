import * as v from 'valibot'
import { fundsObjections, payment } from '../economy/treasury'
import { malformed, objection, voided, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import { standingIn, type State } from '../model/state'
import { IdSchema } from '../model/values'
import { FACILITY_KINDS } from '../model/vocabulary'
import { siteFault } from '../places/buildings'
import { holdingObjections } from '../places/ownership'
import { levyOf } from '../production/levy'

export const BuildSchema = v.object({
  kind: v.literal('build'),
  actor: IdSchema,
  place: IdSchema,
  building: v.picklist(FACILITY_KINDS),
})

export function build(state: State, action: v.InferOutput<typeof BuildSchema>): Decision {
  const rules = state.rules.buildings
  const player = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  if (!rules || !player || !place) return malformed()
  const target = { place: place.id, building: action.building }
  const unheld = holdingObjections(place, player)
  if (standingIn(place, action.building)) return voided('exists', 'building', target, unheld)

  const { cost } = rules.facilities[action.building]
  const fault = siteFault(rules, place, action.building)
  return {
    objections: [
      ...(levyOf(state, player) ? [objection('barred', 'levy', target)] : []),
      ...unheld,
      ...(fault ? [objection(fault, 'building', target)] : []),
      ...fundsObjections(player, cost),
    ],
    effects: [
      { kind: 'built', rule: 'building', ...target, when: 'now' },
      payment(player, cost, 'building', 'building'),
    ],
  }
}
