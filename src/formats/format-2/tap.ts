import * as v from 'valibot'
import { ActionSchema } from './action'
import { OBJECTION_CODES } from './codes'
import { SecretEventSchema, StampSchema } from './entry'
import { IdSchema } from './values'

const CorrectionSchema = v.variant('kind', [
  v.object({ kind: v.literal('strike'), step: IdSchema }),
  v.object({ kind: v.picklist(['edit', 'insert']), step: IdSchema, action: ActionSchema }),
])

export const IntentSchema = v.variant('kind', [
  v.object({
    kind: v.literal('act'),
    action: ActionSchema,
    waive: v.array(v.picklist(OBJECTION_CODES)),
  }),
  v.object({ kind: v.literal('correct'), correction: CorrectionSchema, seen: v.array(v.string()) }),
  v.object({ kind: v.picklist(['undo', 'redo']), target: IdSchema }),
  SecretEventSchema,
])

export const TapSchema = v.object({
  intent: IntentSchema,
  stamp: StampSchema,
  madeIn: v.optional(v.string()),
  copyId: IdSchema,
  serial: v.number(),
  madeOn: v.optional(IdSchema),
  spentDraft: v.optional(v.string()),
  label: v.optional(v.string()),
  answers: v.optional(IdSchema),
  isOnSnapshot: v.optional(v.boolean()),
  hasFailed: v.optional(v.boolean()),
  notCounted: v.optional(v.picklist(['turn-moved', 'game-changed'])),
})
