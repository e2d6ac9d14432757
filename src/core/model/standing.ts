import * as v from 'valibot'
import { NamedSideSchema } from './named-side'
import { FiniteSchema, IdSchema, NameSchema } from './values'
import { COLOURS, ROUND_WORDS } from './vocabulary'

/** All that Home needs to list a game without opening it. It can always be worked out again. */
export const StandingSchema = v.object({
  ruleset: IdSchema,
  players: v.array(
    v.object({
      id: IdSchema,
      name: NameSchema,
      colour: v.picklist(COLOURS),
      side: IdSchema,
      playedBy: v.optional(v.string()),
      person: v.optional(IdSchema),
    }),
  ),
  sides: v.array(NamedSideSchema),
  progress: v.variant('kind', [
    v.object({
      kind: v.literal('playing'),
      counted: v.picklist(ROUND_WORDS),
      round: FiniteSchema,
      toPlay: v.nullable(IdSchema),
    }),
    v.object({ kind: v.literal('scoring') }),
    v.object({ kind: v.literal('battle'), pointLimit: FiniteSchema }),
    v.object({
      kind: v.literal('finished'),
      winner: v.nullable(IdSchema),
      outright: v.boolean(),
      conceded: v.optional(v.boolean()),
      totals: v.array(FiniteSchema),
    }),
  ]),
})
export type Standing = v.InferOutput<typeof StandingSchema>
export type Seat = Standing['players'][number]
