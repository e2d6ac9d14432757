import * as v from 'valibot'
import { ActionSchema } from '../actions/action'
import { OBJECTION_CODES } from '../model/decision'
import { EffectSchema } from '../model/effect'
import { IdSchema } from '../model/values'

const StepSchema = v.object({
  id: IdSchema,
  action: ActionSchema,
  effects: v.array(EffectSchema),
  waived: v.array(v.picklist(OBJECTION_CODES)),
})
export type Step = v.InferOutput<typeof StepSchema>

/** `parent` orders the entries. `at` is only for showing. */
const link = { id: IdSchema, parent: v.nullable(IdSchema), device: IdSchema, at: v.number() }

export const EntrySchema = v.variant('kind', [
  v.object({ ...link, kind: v.literal('act'), step: StepSchema }),
  v.object({ ...link, kind: v.picklist(['undo', 'redo']), target: IdSchema }),
])
export type Entry = v.InferOutput<typeof EntrySchema>
export type ActEntry = Extract<Entry, { kind: 'act' }>
