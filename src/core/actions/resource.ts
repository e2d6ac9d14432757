import * as v from 'valibot'
import { deliveryValue } from '../economy/income'
import { receipt } from '../economy/treasury'
import { accepted, malformed, objection, type Decision } from '../model/decision'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { isFriendly } from '../places/ownership'

export const DeliverResourceSchema = v.object({
  kind: v.literal('deliver-resource'),
  actor: IdSchema,
  place: IdSchema,
  steps: whole(1, LIMITS.count),
})

export const ConvertResourceSchema = v.object({
  kind: v.literal('convert-resource'),
  actor: IdSchema,
  amount: whole(1, LIMITS.amount),
})

export function deliverResource(
  state: State,
  action: v.InferOutput<typeof DeliverResourceSchema>,
): Decision {
  const player = findById(state.players, action.actor)
  const place = findById(state.places, action.place)
  if (!player || !place) return malformed()
  const welcome = place.kind === 'city' && isFriendly(state, place, player)
  return {
    objections: welcome ? [] : [objection('not-a-city', 'resources', { place: place.id })],
    effects: [receipt(player, deliveryValue(action.steps, place), 'resource', 'resources')],
  }
}

export function convertResource(
  state: State,
  action: v.InferOutput<typeof ConvertResourceSchema>,
): Decision {
  const player = findById(state.players, action.actor)
  return player ? accepted([receipt(player, action.amount, 'resource', 'resources')]) : malformed()
}
