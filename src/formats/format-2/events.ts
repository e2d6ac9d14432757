import * as v from 'valibot'
import { ArmyListSchema, FixtureSchema, MissionSchema } from './army'
import { FiniteSchema, IdSchema, LabelSchema, whole } from './values'

const TermsSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(80)),
  limit: whole(1, 99999),
  marginPercent: whole(0, 100),
  rounds: whole(1, 99),
  minutes: whole(1, 1440),
  win: whole(0, 99),
  draw: whole(0, 99),
  loss: whole(0, 99),
})

const EntrantSchema = v.object({
  id: IdSchema,
  name: LabelSchema,
  group: v.optional(LabelSchema),
  army: v.optional(ArmyListSchema),
  hasDropped: v.optional(v.boolean()),
})

const PairSchema = v.tuple([IdSchema, IdSchema])

const TotalSchema = v.pipe(v.number(), v.minValue(-99999), v.maxValue(99999))

const GameResultSchema = v.object({
  players: PairSchema,
  scores: v.tuple([TotalSchema, TotalSchema]),
  concededBy: v.optional(IdSchema),
})

const ClockSchema = v.union([
  v.object({ endsAt: FiniteSchema }),
  v.object({ leftMs: FiniteSchema }),
])

const ChangeSchema = v.variant('kind', [
  v.object({ kind: v.literal('terms'), terms: TermsSchema }),
  v.object({
    kind: v.literal('entrants'),
    entrants: v.pipe(v.array(EntrantSchema), v.maxLength(128)),
  }),
  v.object({ kind: v.literal('withdraw'), entrant: IdSchema }),
  v.object({
    kind: v.literal('pairing'),
    round: whole(1, 99),
    tables: v.array(PairSchema),
    bye: v.optional(IdSchema),
  }),
  v.object({ kind: v.literal('mission'), round: whole(1, 99), mission: v.optional(MissionSchema) }),
  v.object({ kind: v.literal('result'), round: whole(1, 99), result: GameResultSchema }),
  v.object({ kind: v.literal('no-result'), round: whole(1, 99), players: PairSchema }),
  v.object({
    kind: v.literal('column'),
    id: IdSchema,
    name: LabelSchema,
    marks: v.array(v.tuple([IdSchema, TotalSchema])),
  }),
  v.object({ kind: v.literal('no-column'), id: IdSchema }),
  v.object({ kind: v.literal('rank-by'), by: IdSchema }),
  v.object({ kind: v.literal('clock'), round: whole(1, 99), clock: v.optional(ClockSchema) }),
  v.object({ kind: v.literal('undo') }),
  v.object({ kind: v.literal('redo') }),
])

export const EventSchema = v.object({
  id: IdSchema,
  terms: TermsSchema,
  changes: v.array(ChangeSchema),
})

export const BriefingSchema = v.object({
  fixture: FixtureSchema,
  names: v.tuple([LabelSchema, LabelSchema]),
  limit: whole(1, 99999),
  marginPercent: whole(0, 100),
  mission: v.optional(MissionSchema),
})

export const ReportSchema = v.object({
  event: IdSchema,
  round: whole(1, 99),
  result: GameResultSchema,
})
