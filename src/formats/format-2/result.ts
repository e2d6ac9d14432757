import * as v from 'valibot'
import { ConditionSchema } from './army'
import { LOSSES, RACE_KINDS } from './codes'
import { FiniteSchema, IdSchema, IntegerSchema, LabelSchema, whole } from './values'

export const ClaimSchema = v.object({
  side: IdSchema,
  by: v.picklist([
    'last-city',
    'victory-cities',
    'capitals',
    'enemy-cities',
    'victory-points',
    'concession',
  ]),
  target: v.optional(IdSchema),
  outlasted: v.array(IdSchema),
})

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
  target: v.optional(IdSchema),
})

export const AddedSchema = v.object({
  race: v.picklist(RACE_KINDS),
  side: IdSchema,
  round: v.nullable(whole(1)),
  points: IntegerSchema,
})

export const TallySchema = v.object({
  owner: IdSchema,
  by: IdSchema,
  unit: IdSchema,
  loss: v.picklist(LOSSES),
  count: whole(0),
})

export const BonusSchema = v.object({
  id: IdSchema,
  side: IdSchema,
  points: IntegerSchema,
  label: v.optional(LabelSchema),
})

const ScoreLineSchema = v.variant('kind', [
  v.object({
    kind: v.literal('blocks'),
    owner: IdSchema,
    by: IdSchema,
    unit: IdSchema,
    loss: v.picklist(LOSSES),
    count: whole(0),
    each: FiniteSchema,
    points: FiniteSchema,
  }),
  v.object({
    kind: v.literal('unit'),
    army: IdSchema,
    unit: IdSchema,
    part: v.optional(whole(0)),
    as: v.picklist(['plain', 'combined', 'combat-squad', 'squadron', 'abandoned', 'last-vehicle']),
    names: v.array(v.string()),
    cost: FiniteSchema,
    measure: v.picklist(['models', 'vehicles', 'wounds', 'hull-points', 'single', 'unknown']),
    strength: v.optional(whole(1)),
    condition: ConditionSchema,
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
  v.object({ kind: v.literal('added'), round: v.nullable(whole(1)), points: IntegerSchema }),
  v.object({
    kind: v.literal('bonus'),
    id: IdSchema,
    side: IdSchema,
    points: IntegerSchema,
    label: v.optional(LabelSchema),
  }),
])

const ScoresSchema = v.array(
  v.object({ side: IdSchema, total: FiniteSchema, lines: v.array(ScoreLineSchema) }),
)

const VerdictSchema = v.object({
  leader: v.nullable(IdSchema),
  winner: v.nullable(IdSchema),
  lead: FiniteSchema,
  margin: FiniteSchema,
  onTheLine: v.boolean(),
})

const ScoreSheetSchema = v.object({ scores: ScoresSchema, verdict: VerdictSchema })

const RaceSchema = v.object({
  kind: v.picklist(RACE_KINDS),
  target: v.optional(whole(1)),
  scores: ScoresSchema,
})

export const ResultSchema = v.object({
  winner: v.nullable(IdSchema),
  victory: v.nullable(VictorySchema),
  sheet: v.optional(ScoreSheetSchema),
  races: v.optional(v.array(RaceSchema)),
})
