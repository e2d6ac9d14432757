import * as v from 'valibot'
import { computed } from 'vue'
import { GRADES } from '@/core/blocks/firing'
import { MarkerSchema, OPENING } from '@/core/blocks/marker'
import { sameData } from '@/core/model/plain-data'
import { DiceSchema, IdSchema, objectWithKeys, whole } from '@/core/model/values'
import { BATTLE_SIDES, SETTLEMENTS, TERRAINS } from '@/core/model/vocabulary'
import { useDraft, type Draft } from '@/stores/drafts'
import { NO_COUNTS } from './stack-counts'

export const HOME_SCOPE = 'aide'
export type Panel = 'whole' | 'terrain' | 'elite' | 'players'

const RollSchema = v.object({ unit: IdSchema, firepower: whole(0), dice: DiceSchema })
export type Roll = v.InferOutput<typeof RollSchema>

const FiringOrderSchema = v.object({
  /** The serial of the turn that it is fought in, if it is in a game. */
  turn: v.optional(v.number()),
  view: v.picklist(['order', 'battle', 'end']),
  hex: v.object({
    terrain: v.picklist(TERRAINS),
    settlement: v.nullable(v.picklist(SETTLEMENTS)),
    coastal: v.boolean(),
  }),
  forces: objectWithKeys(
    BATTLE_SIDES,
    v.array(v.object({ id: IdSchema, grade: v.picklist(GRADES) })),
  ),
  marker: MarkerSchema,
  players: v.optional(v.partial(v.object({ attacker: IdSchema, defender: IdSchema })), {}),
  /** The app's dice are out, and `rolls` has what they show in each volley. */
  rollsHere: v.optional(v.boolean(), false),
  rolls: v.record(v.string(), v.array(RollSchema)),
  /** Unlike firepower, strength is true of this battle alone. */
  strengths: v.optional(v.record(v.string(), whole(0)), {}),
  left: objectWithKeys(
    BATTLE_SIDES,
    objectWithKeys(['army', 'navy', 'carriers', 'air'], v.optional(whole(0), 0)),
  ),
})
export type FiringOrderDraft = v.InferOutput<typeof FiringOrderSchema>

function blankFiringOrder(): FiringOrderDraft {
  return {
    view: 'order',
    hex: { terrain: 'clear', settlement: null, coastal: false },
    forces: { attacker: [], defender: [] },
    marker: OPENING,
    players: {},
    rollsHere: false,
    rolls: {},
    strengths: {},
    left: { attacker: NO_COUNTS, defender: NO_COUNTS },
  }
}

/** A battle in progress. It is outside the ledger and survives a reload. Once firing has begun, it ends with its turn. */
export function useFiringOrder(
  scope: string,
  turnNow: () => number | undefined,
): Draft<FiringOrderDraft> {
  const blank = (): FiringOrderDraft => ({ ...blankFiringOrder(), turn: turnNow() })
  const { draft, discard } = useDraft(scope, 'battle', FiringOrderSchema, blank)
  return {
    discard,
    draft: computed({
      get() {
        const { view, marker, turn = turnNow() } = draft.value
        const hasBegun = view !== 'order' || !sameData(marker, OPENING)
        return !hasBegun || turn === turnNow() ? draft.value : blank()
      },
      set: (battle) => (draft.value = { ...battle, turn: turnNow() }),
    }),
  }
}
