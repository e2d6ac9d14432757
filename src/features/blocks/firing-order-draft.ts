import * as v from 'valibot'
import { GRADES } from '@/core/blocks/firing'
import { MarkerSchema, OPENING } from '@/core/blocks/marker'
import { DiceSchema, IdSchema, tableOf, whole } from '@/core/model/values'
import { BATTLE_SIDES, SETTLEMENTS, TERRAINS } from '@/core/model/vocabulary'
import { useDraft, type Draft } from '@/stores/drafts'

export const HOME_SCOPE = 'aide'
export const VIEWS = ['order', 'battle', 'end'] as const

const RollSchema = v.object({ unit: IdSchema, firepower: whole(0), dice: DiceSchema })
export type Roll = v.InferOutput<typeof RollSchema>

const FiringOrderSchema = v.object({
  view: v.picklist(VIEWS),
  hex: v.object({
    terrain: v.picklist(TERRAINS),
    settlement: v.nullable(v.picklist(SETTLEMENTS)),
    coastal: v.boolean(),
  }),
  forces: tableOf(BATTLE_SIDES, v.array(v.object({ id: IdSchema, grade: v.picklist(GRADES) }))),
  marker: MarkerSchema,
  /** The step whose dice are out, and what they show in each volley. */
  opened: MarkerSchema.entries.at,
  rolls: v.record(v.string(), v.array(RollSchema)),
  /** Unlike firepower, strength is true of this battle alone. */
  strengths: v.optional(v.record(v.string(), whole(0)), {}),
  left: tableOf(BATTLE_SIDES, tableOf(['army', 'navy'], whole(0))),
})
export type FiringOrderDraft = v.InferOutput<typeof FiringOrderSchema>

function blankFiringOrder(): FiringOrderDraft {
  const none = { army: 0, navy: 0 }
  return {
    view: 'order',
    hex: { terrain: 'clear', settlement: null, coastal: false },
    forces: { attacker: [], defender: [] },
    marker: OPENING,
    opened: null,
    rolls: {},
    strengths: {},
    left: { attacker: none, defender: none },
  }
}

/** A battle in progress. It is outside the ledger, and survives a reload. */
export function useFiringOrder(scope: string): Draft<FiringOrderDraft> {
  return useDraft(scope, 'battle', FiringOrderSchema, blankFiringOrder)
}
