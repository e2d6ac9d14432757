import * as v from 'valibot'
import { EndTurnSchema } from '@/core/actions/end-turn'
import { convoyLosses, convoyZonesOf, type ZoneLoss } from '@/core/economy/convoys'
import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import type { State } from '@/core/model/state'
import { DIE_FACES, whole, type Id } from '@/core/model/values'

/** What was entered for one zone. `units` counts the enemy units by the dice that each rolls. */
export const ZoneFormSchema = v.object({
  zone: whole(0),
  dice: v.array(whole(1, DIE_FACES)),
  units: v.record(v.string(), whole(0, LIMITS.count)),
})
export type ZoneForm = v.InferOutput<typeof ZoneFormSchema>

export function isBlank({ dice, units }: ZoneForm): boolean {
  return dice.length === 0 && !Object.values(units).some(Boolean)
}

/** The dice share the draft, so that they are cleared and used up with it. Only their total is stored. */
export const TakingsFormSchema = v.object({
  ...v.pick(EndTurnSchema, ['convoyLoss', 'bonds']).entries,
  zones: v.optional(v.array(ZoneFormSchema)),
})
export type TakingsForm = v.InferOutput<typeof TakingsFormSchema>

export function zoneLossesIn(state: State, economy: Id, { zones = [] }: TakingsForm): ZoneLoss[] {
  return convoyLosses(convoyZonesOf(state, economy), zones)
}

export function lossByDice(state: State, economy: Id, form: TakingsForm): number {
  return sum(zoneLossesIn(state, economy, form), ({ lost }) => lost)
}
