import * as v from 'valibot'
import { liberationRewards } from '../economy/objectives'
import { withAnswersBelied } from '../economy/questions'
import { looting } from '../economy/treasury'
import { malformed, objection, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import { buildingIn, type Place, type Player, type State } from '../model/state'
import { IdSchema } from '../model/values'
import { captureDamage } from '../places/buildings'
import {
  defenderOf,
  isFriendly,
  neutralityOf,
  ownerAfterCapture,
  welcomes,
} from '../places/ownership'
import { combatEffects } from '../production/order'
import { warEffects } from '../wars/wars'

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

  const neutrality = neutralityOf(place)
  const liberates = to !== captor.id
  const rule = neutrality ? 'neutrals' : liberates ? 'liberation' : 'capture'
  return {
    objections: [
      ...(isFriendly(state, place, captor) ? [objection('own-side', 'capture', about)] : []),
      ...(neutrality?.kind === 'impassable' ? [objection('impassable', 'neutrals', about)] : []),
    ],
    effects: [
      ...withAnswersBelied(state, [
        ...(welcomes(place, captor) ? [] : storming(state, place, captor, liberates)),
        { kind: 'owner', rule, place: place.id, to, when: 'now' },
        ...(to === place.originalOwner ? liberationRewards(state, place.id) : []),
      ]),
      ...combatEffects(state, captor),
    ],
  }
}

function storming(state: State, place: Place, captor: Player, liberates: boolean): Effect[] {
  const { treasury } = state.rules
  const isSpared = liberates && state.rules.buildings?.capture.liberation === 'harmless'
  const buildings = isSpared ? undefined : state.rules.buildings
  const loser = findById(state.players, place.owner)
  const loots = buildings && treasury && loser && buildingIn(place, 'factory')
  return [
    ...(loots ? [looting(buildings.capture, captor, loser)] : []),
    ...(buildings ? captureDamage(buildings, place) : []),
    ...warEffects(state, captor, defenderOf(place), true),
  ]
}
