import * as v from 'valibot'
import { StandingSchema } from '@/core/model/standing'
import { FiniteSchema, IdSchema, type Id } from '@/core/model/values'

export const DAYS_KEPT_DELETED = 30

const time = FiniteSchema

/** What the clock has said since a game was deleted, which was at `from`. */
const CountdownSchema = v.object({ from: time, readAt: time, days: time })
export type Countdown = v.InferOutput<typeof CountdownSchema>

/** A game that is shared with other phones. Its entries then follow its table's records. */
const LinkSchema = v.object({
  table: IdSchema,
  rows: v.number(),
  /** Its room at the relay. */
  key: v.optional(v.string()),
})

/** One playthrough of a game, as Home lists it. No spoilt field may hide the game. */
export const PlaythroughSchema = v.object({
  copyId: IdSchema,
  gameId: v.fallback(v.string(), ''),
  /** The newest format in which any of its entries is written. */
  format: v.fallback(v.number(), 1),
  name: v.fallback(v.string(), '?'),
  /** When a player last changed its name. */
  renamedAt: v.fallback(v.optional(time), undefined),
  createdAt: v.fallback(time, 0),
  updatedAt: v.fallback(time, 0),
  deletedAt: v.fallback(v.optional(time), undefined),
  countdown: v.fallback(v.optional(CountdownSchema), undefined),
  head: v.fallback(v.nullable(IdSchema), null),
  /** How many of its entries a backup is known to hold. */
  backedUp: v.fallback(v.optional(v.number()), undefined),
  link: v.fallback(v.optional(LinkSchema), undefined),
  summary: v.fallback(v.nullable(StandingSchema), null),
})
export type Playthrough = v.InferOutput<typeof PlaythroughSchema>

/** A game's id without a twin's number, and with room for one. */
export function stem(id: Id): string {
  return id.replace(/(~\d+)+$/, '').slice(0, 56)
}
