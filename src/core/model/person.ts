import * as v from 'valibot'
import { IdSchema, LabelSchema } from './values'
import { COLOURS } from './vocabulary'

/** Someone who plays on this phone. */
export const PersonSchema = v.object({
  name: LabelSchema,
  colour: v.optional(v.picklist(COLOURS)),
  /** The saved army that they fielded last. */
  army: v.optional(IdSchema),
  /** What they were called before a renaming or a merge. */
  spellings: v.array(LabelSchema),
  /** The ids of the people who turned out to be this one. */
  formerIds: v.array(IdSchema),
  /** They keep their record, and are no longer offered. */
  isHidden: v.optional(v.boolean()),
})
export type Person = v.InferOutput<typeof PersonSchema>
