import * as v from 'valibot'
import { ActionSchema } from './action'
import { OBJECTION_CODES } from './codes'
import { StampSchema } from './entry'
import { IdSchema } from './values'

const CorrectionSchema = v.variant('kind', [
  v.object({ kind: v.literal('strike'), step: IdSchema }),
  v.object({ kind: v.picklist(['edit', 'insert']), step: IdSchema, action: ActionSchema }),
])

const IntentSchema = v.variant('kind', [
  v.object({
    kind: v.literal('act'),
    action: ActionSchema,
    waive: v.array(v.picklist(OBJECTION_CODES)),
  }),
  v.object({ kind: v.literal('correct'), correction: CorrectionSchema, seen: v.array(v.string()) }),
  v.object({ kind: v.picklist(['undo', 'redo']), target: IdSchema }),
])

export const TapSchema = v.object({
  copyId: IdSchema,
  intent: IntentSchema,
  stamp: StampSchema,
  spentDraft: v.optional(v.string()),
  serial: v.number(),
})
