import * as v from 'valibot'
import { LIMITS } from '@/core/model/limits'
import { DIE_FACES, whole } from '@/core/model/values'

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
