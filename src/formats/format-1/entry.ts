import * as v from 'valibot'
import { ActionSchema } from './action'
import { OBJECTION_CODES } from './codes'
import { EffectSchema } from './effects'
import { IdSchema } from './values'

const StepSchema = v.object({
  id: IdSchema,
  action: ActionSchema,
  effects: v.array(EffectSchema),
  waived: v.array(v.picklist(OBJECTION_CODES)),
})

export const StampSchema = v.object({
  id: IdSchema,
  device: IdSchema,
  at: v.pipe(v.number(), v.finite()),
})

const link = { ...StampSchema.entries, parent: v.nullable(IdSchema) }

export const EntrySchema = v.variant('kind', [
  v.object({ ...link, kind: v.literal('act'), step: StepSchema }),
  v.object({
    ...link,
    kind: v.literal('correct'),
    subject: IdSchema,
    strike: v.array(IdSchema),
    replace: v.array(StepSchema),
    insert: v.optional(v.object({ before: IdSchema, step: StepSchema })),
  }),
  v.object({ ...link, kind: v.picklist(['undo', 'redo']), target: IdSchema }),
])
