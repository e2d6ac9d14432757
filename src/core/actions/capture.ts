import * as v from 'valibot'
import { looting } from '../economy/treasury'
import { malformed, objection, voided, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import { buildingIn, type State } from '../model/state'
import { IdSchema } from '../model/values'
import { captureDamage } from '../places/buildings'
import { isFriendly, ownerAfterCapture } from '../places/ownership'

export const CaptureSchema = v.object({
  kind: v.literal('capture'),
  actor: IdSchema,
  place: IdSchema,
})

export function capture(state: State, action: v.InferOutput<typeof CaptureSchema>): Decision {
  const captor = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  if (!captor || !place) return malformed()
  const about = { place: place.id }
  const to = ownerAfterCapture(state, place, captor)
  if (place.owner === to || place.owner === captor.id) return voided('own-side', 'capture', about)

  const { buildings, treasury } = state.rules
  const loser = findById(state.players, place.owner)
  const loots = buildings && treasury && loser && buildingIn(place, 'factory')
  const rule = to === captor.id ? 'capture' : 'liberation'
  return {
    objections: isFriendly(state, place, captor) ? [objection('own-side', 'capture', about)] : [],
    effects: [
      ...(loots ? [looting(buildings.capture, captor, loser)] : []),
      ...(buildings ? captureDamage(buildings, place) : []),
      { kind: 'owner', rule, place: place.id, to, since: state.turn.serial },
    ],
  }
}
