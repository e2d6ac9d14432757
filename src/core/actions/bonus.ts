import * as v from 'valibot'
import { accepted, malformed, type Decision } from '../model/decision'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import { BonusSchema } from '../model/result'
import { sidesOf, type State } from '../model/state'
import { IdSchema, whole } from '../model/values'

export const AddBonusSchema = v.object({
  kind: v.literal('add-bonus'),
  bonus: v.object({ ...BonusSchema.entries, points: whole(-LIMITS.amount, LIMITS.amount) }),
})

export const RemoveBonusSchema = v.object({ kind: v.literal('remove-bonus'), bonus: IdSchema })

export function addBonus(state: State, { bonus }: v.InferOutput<typeof AddBonusSchema>): Decision {
  if (!sidesOf(state).includes(bonus.side) || findById(state.bonuses, bonus.id)) return malformed()
  return accepted([{ kind: 'bonus-added', rule: 'bonuses', bonus }])
}

export function removeBonus(
  state: State,
  { bonus }: v.InferOutput<typeof RemoveBonusSchema>,
): Decision {
  if (!findById(state.bonuses, bonus)) return malformed()
  return accepted([{ kind: 'bonus-removed', rule: 'bonuses', bonus }])
}
