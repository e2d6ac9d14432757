import * as v from 'valibot'
import { ScoringUnitSchema } from './army'
import { LOSSES, RACE_KINDS } from './codes'
import { IdSchema, IntegerSchema, LabelSchema, whole } from './values'

export const BonusSchema = v.object({
  id: IdSchema,
  side: IdSchema,
  points: IntegerSchema,
  label: v.optional(LabelSchema),
})

export const TallySchema = v.object({
  owner: IdSchema,
  by: IdSchema,
  unit: IdSchema,
  loss: v.picklist(LOSSES),
  count: whole(0),
})

export const AddedSchema = v.object({
  race: v.picklist(RACE_KINDS),
  side: IdSchema,
  round: v.nullable(whole(1)),
  points: IntegerSchema,
})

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
  v.object({
    kind: v.literal('held'),
    as: v.picklist(['enemy-city', 'city', 'objective']),
    place: IdSchema,
    points: v.number(),
  }),
  v.object({ kind: v.literal('added'), ...v.pick(AddedSchema, ['round', 'points']).entries }),
  v.object({ kind: v.literal('bonus'), ...BonusSchema.entries }),
])

const VerdictSchema = v.object({
  leader: v.nullable(IdSchema),
  winner: v.nullable(IdSchema),
  lead: v.number(),
  margin: v.number(),
  onTheLine: v.boolean(),
})

const ScoresSchema = v.array(
  v.object({ side: IdSchema, total: v.number(), lines: v.array(ScoreLineSchema) }),
)

const RaceSchema = v.object({
  kind: v.picklist(RACE_KINDS),
  target: v.optional(whole(1)),
  scores: ScoresSchema,
})

const ScoreSheetSchema = v.object({
  scores: ScoresSchema,
  verdict: VerdictSchema,
})

export const VictorySchema = v.object({
  side: IdSchema,
  by: v.picklist(['last-city', 'victory-cities', 'enemy-cities', 'victory-points', 'concession']),
})

export const ClaimSchema = v.object({ ...VictorySchema.entries, outlasted: v.array(IdSchema) })

export const ResultSchema = v.object({
  winner: v.nullable(IdSchema),
  victory: v.nullable(VictorySchema),
  sheet: v.optional(ScoreSheetSchema),
  races: v.optional(v.array(RaceSchema)),
})
