import * as v from 'valibot'
import { IdSchema, NameSchema } from './values'
import { COLOURS } from './vocabulary'

/** A side with a name of its own. Any other is called after its players. */
export const NamedSideSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  colour: v.picklist(COLOURS),
  plural: v.boolean(),
})
export type NamedSide = v.InferOutput<typeof NamedSideSchema>
