import * as v from 'valibot'
import { ScoringUnitSchema } from './army'
import { FiniteSchema, IdSchema, IntegerSchema, LabelSchema, whole } from './values'
import { LOSSES, RACE_KINDS } from './vocabulary'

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

/** Points that stay won: a game turn's city values, or without a round, a correction by hand. */
export const AddedSchema = v.object({
  race: v.picklist(RACE_KINDS),
  side: IdSchema,
  round: v.nullable(whole(1)),
  points: IntegerSchema,
})
export type Added = v.InferOutput<typeof AddedSchema>

const ScoreLineSchema = v.variant('kind', [
  v.object({
    kind: v.literal('blocks'),
    ...TallySchema.entries,
    each: FiniteSchema,
    points: FiniteSchema,
  }),
  v.object({
    kind: v.literal('unit'),
    army: IdSchema,
    ...ScoringUnitSchema.entries,
    loss: v.nullable(v.picklist(LOSSES)),
    points: FiniteSchema,
  }),
  v.object({ kind: v.literal('city'), place: IdSchema, value: whole(0), points: FiniteSchema }),
  v.object({
    kind: v.literal('held'),
    as: v.picklist(['enemy-city', 'city', 'objective']),
    place: IdSchema,
    points: FiniteSchema,
  }),
  v.object({ kind: v.literal('added'), ...v.pick(AddedSchema, ['round', 'points']).entries }),
  v.object({ kind: v.literal('bonus'), ...BonusSchema.entries }),
])
export type ScoreLine = v.InferOutput<typeof ScoreLineSchema>

const VerdictSchema = v.object({
  leader: v.nullable(IdSchema),
  winner: v.nullable(IdSchema),
  lead: FiniteSchema,
  margin: FiniteSchema,
  onTheLine: v.boolean(),
})
export type Verdict = v.InferOutput<typeof VerdictSchema>

const ScoresSchema = v.array(
  v.object({ side: IdSchema, total: FiniteSchema, lines: v.array(ScoreLineSchema) }),
)

const RaceSchema = v.object({
  kind: v.picklist(RACE_KINDS),
  target: v.optional(whole(1)),
  scores: ScoresSchema,
})
export type Race = v.InferOutput<typeof RaceSchema>

const ScoreSheetSchema = v.object({
  scores: ScoresSchema,
  verdict: VerdictSchema,
})
export type ScoreSheet = v.InferOutput<typeof ScoreSheetSchema>

/** An outright win, which goes before any score. */
export const VictorySchema = v.object({
  side: IdSchema,
  by: v.picklist([
    'last-city',
    'victory-cities',
    'capitals',
    'enemy-cities',
    'victory-points',
    'concession',
  ]),
  /** Which of the rules' targets it is, where they have such. */
  target: v.optional(IdSchema),
})
export type Victory = v.InferOutput<typeof VictorySchema>

/** A way to win that is met and does not count yet, with the players whose goes it has outlasted. */
export const ClaimSchema = v.object({ ...VictorySchema.entries, outlasted: v.array(IdSchema) })
export type Claim = v.InferOutput<typeof ClaimSchema>

export const ResultSchema = v.object({
  winner: v.nullable(IdSchema),
  victory: v.nullable(VictorySchema),
  sheet: v.optional(ScoreSheetSchema),
  races: v.optional(v.array(RaceSchema)),
})
export type Result = v.InferOutput<typeof ResultSchema>
