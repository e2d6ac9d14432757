import * as v from 'valibot'
import { StandingSchema } from '@/core/model/standing'
import { IdSchema } from '@/core/model/values'

export const DATABASE_NAME = 'adjutant'

/** One playthrough of a game, as Home lists it. A bad summary must not hide the game. */
export const CopySchema = v.object({
  copyId: IdSchema,
  gameId: IdSchema,
  /** The newest format in which any of its entries is written. */
  format: v.number(),
  name: v.string(),
  createdAt: v.number(),
  updatedAt: v.number(),
  deletedAt: v.optional(v.number()),
  head: v.nullable(IdSchema),
  summary: v.fallback(v.nullable(StandingSchema), null),
})
export type Copy = v.InferOutput<typeof CopySchema>
