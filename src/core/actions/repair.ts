import * as v from 'valibot'
import { fundsObjections, payment } from '../economy/treasury'
import { malformed, objection, voided, type Decision } from '../model/decision'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import { standingIn, type State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { BUILDING_KINDS } from '../model/vocabulary'
import { damageEffects } from '../places/buildings'
import { holdingObjections } from '../places/ownership'

export const RepairSchema = v.object({
  kind: v.literal('repair'),
  actor: IdSchema,
  place: IdSchema,
  building: v.picklist(BUILDING_KINDS),
  points: whole(1, LIMITS.count),
})

export function repair(state: State, action: v.InferOutput<typeof RepairSchema>): Decision {
  const rules = state.rules.buildings
  const player = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  if (!rules || !player || !place) return malformed()
  const target = { place: place.id, building: action.building }
  const building = standingIn(place, action.building)
  const unheld = holdingObjections(place, player)
  if (!building) return voided('no-target', 'repair', target, unheld)

  const cost = action.points * rules.repairCost
  const amounts = { ...target, needed: action.points, available: building.damage }
  return {
    objections: [
      ...unheld,
      ...(action.points > building.damage ? [objection('over-repair', 'repair', amounts)] : []),
      ...fundsObjections(player, cost),
    ],
    effects: [
      ...damageEffects(rules, target, building.damage - action.points, 'repair'),
      payment(player, cost, 'repair', 'repair'),
    ],
  }
}
