import * as v from 'valibot'
import { applyAll } from '../model/apply'
import { ArmyListSchema, type Army } from '../model/army'
import { accepted, malformed, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById, firstRepeat } from '../model/lists'
import type { State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { findUnit, limitSuggestedIn } from '../queries/armies'
import { fielded } from '../unit-points/special-cases'
import { withPointLimit } from '../unit-points/verdict'

/** Leaves room for the number that each of its units adds. */
export const StemSchema = v.pipe(IdSchema, v.maxLength(40))

export const FieldArmySchema = v.object({
  kind: v.literal('field-army'),
  army: StemSchema,
  player: IdSchema,
  list: ArmyListSchema,
  /** The number in each unit's id, where an edit has made that differ from its place in the list. */
  numbers: v.optional(v.array(whole(0))),
})

export const RemoveArmySchema = v.object({ kind: v.literal('remove-army'), army: IdSchema })

export const AgreeLimitSchema = v.object({
  kind: v.literal('agree-limit'),
  limit: whole(1, LIMITS.score),
})

export function fieldArmy(
  state: State,
  { army: id, player, list, numbers }: v.InferOutput<typeof FieldArmySchema>,
): Decision {
  const units = list.units.map((unit, index) => fielded(unit, `${id}-${numbers?.[index] ?? index}`))
  const isNew = !findById(state.armies, id) && !findUnit(state, units[0]?.id)
  const isNumbered = !firstRepeat(units.map((unit) => unit.id))
  if (!findById(state.players, player) || !isNew || !isNumbered) return malformed()
  const army: Army = { id, player, name: list.name, limit: list.limit, source: 'list', units }
  return withSuggestion(state, { kind: 'army-fielded', rule: 'army-lists', army })
}

export function removeArmy(
  state: State,
  { army }: v.InferOutput<typeof RemoveArmySchema>,
): Decision {
  if (!findById(state.armies, army)) return malformed()
  return withSuggestion(state, { kind: 'army-removed', rule: 'army-lists', army })
}

export function agreeLimit(
  state: State,
  { limit }: v.InferOutput<typeof AgreeLimitSchema>,
): Decision {
  const agreement: Effect[] = state.limitAgreed
    ? []
    : [{ kind: 'limit-agreed', rule: 'point-limit' }]
  return accepted([...limitChange(state, limit), ...agreement])
}

/** Until the players have agreed on a limit, it follows the lists. */
function withSuggestion(state: State, effect: Effect): Decision {
  const suggested = state.limitAgreed ? undefined : limitSuggestedIn(applyAll(state, [effect]))
  return accepted([effect, ...(suggested ? limitChange(state, suggested) : [])])
}

function limitChange({ rules }: State, limit: number): Effect[] {
  if (rules.unitPoints?.pointLimit === limit) return []
  const sections = { unitPoints: withPointLimit(rules, limit).unitPoints }
  return [{ kind: 'rules-changed', rule: 'point-limit', sections }]
}
