import * as v from 'valibot'
import { ScoringUnitSchema } from './army'
import { IdSchema, IntegerSchema, LabelSchema, whole } from './values'
import { LOSSES } from './vocabulary'

export const BonusSchema = v.object({
  id: IdSchema,
  side: IdSchema,
  points: IntegerSchema,
  label: v.optional(LabelSchema),
})
export type Bonus = v.InferOutput<typeof BonusSchema>

/** How many of one player's blocks of one type a side has destroyed or halved. */
export const TallySchema = v.object({
  owner: IdSchema,
  by: IdSchema,
  unit: IdSchema,
  loss: v.picklist(LOSSES),
  count: whole(0),
})
export type Tally = v.InferOutput<typeof TallySchema>

const ScoreLineSchema = v.variant('kind', [
  v.object({
    kind: v.literal('blocks'),
    ...TallySchema.entries,
    each: v.number(),
    points: v.number(),
  }),
  v.object({
    kind: v.literal('unit'),
    army: IdSchema,
    ...ScoringUnitSchema.entries,
    loss: v.nullable(v.picklist(LOSSES)),
    points: v.number(),
  }),
  v.object({ kind: v.literal('city'), place: IdSchema, value: whole(0), points: v.number() }),
  v.object({ kind: v.literal('bonus'), ...BonusSchema.entries }),
])
export type ScoreLine = v.InferOutput<typeof ScoreLineSchema>

const VerdictSchema = v.object({
  leader: v.nullable(IdSchema),
  winner: v.nullable(IdSchema),
  lead: v.number(),
  margin: v.number(),
  onTheLine: v.boolean(),
})
export type Verdict = v.InferOutput<typeof VerdictSchema>

const ScoreSheetSchema = v.object({
  scores: v.array(v.object({ side: IdSchema, total: v.number(), lines: v.array(ScoreLineSchema) })),
  verdict: VerdictSchema,
})
export type ScoreSheet = v.InferOutput<typeof ScoreSheetSchema>

/** An outright win, which goes before any score. */
export const VictorySchema = v.object({
  side: IdSchema,
  by: v.picklist(['last-city', 'victory-cities']),
})
export type Victory = v.InferOutput<typeof VictorySchema>

export const ResultSchema = v.object({
  winner: v.nullable(IdSchema),
  victory: v.nullable(VictorySchema),
  sheet: v.optional(ScoreSheetSchema),
})
export type Result = v.InferOutput<typeof ResultSchema>
