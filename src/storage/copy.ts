import * as v from 'valibot'
import { StandingSchema } from '@/core/model/standing'
import { IdSchema } from '@/core/model/values'

export const DAYS_KEPT_DELETED = 30

const time = v.pipe(v.number(), v.finite())

/** One playthrough of a game, as Home lists it. No spoilt field may hide the game. */
export const CopySchema = v.object({
  copyId: IdSchema,
  gameId: v.fallback(v.string(), ''),
  /** The newest format in which any of its entries is written. */
  format: v.fallback(v.number(), 1),
  name: v.fallback(v.string(), '?'),
  createdAt: v.fallback(time, 0),
  updatedAt: v.fallback(time, 0),
  deletedAt: v.fallback(v.optional(time), undefined),
  head: v.fallback(v.nullable(IdSchema), null),
  /** How many of its entries a backup is known to hold. */
  backedUp: v.fallback(v.optional(v.number()), undefined),
  summary: v.fallback(v.nullable(StandingSchema), null),
})
export type Copy = v.InferOutput<typeof CopySchema>
