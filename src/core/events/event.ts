import * as v from 'valibot'
import { ArmyListSchema } from '../model/army'
import { LIMITS } from '../model/limits'
import { MissionSchema } from '../model/mission'
import { FiniteSchema, IdSchema, LabelSchema, whole, type Id } from '../model/values'
import { VERDICT } from '../rulesets/common/sections'

export const LEAST_ENTRANTS = 3
export const MOST_MINUTES = 24 * 60
export const MOST_COLUMNS = 8

export const TermsSchema = v.object({
  name: MissionSchema.entries.name,
  limit: whole(1, LIMITS.score),
  marginPercent: whole(0, 100),
  rounds: whole(1, LIMITS.count),
  /** From the start of a round until last turn is called. */
  minutes: whole(1, MOST_MINUTES),
  win: whole(0, LIMITS.count),
  draw: whole(0, LIMITS.count),
  loss: whole(0, LIMITS.count),
})
export type Terms = v.InferOutput<typeof TermsSchema>

/** Astronomi-con's. */
export const USUAL_TERMS = {
  marginPercent: VERDICT.marginPercent,
  rounds: 5,
  minutes: 135,
  win: 5,
  draw: 3,
  loss: 1,
}

const EntrantSchema = v.object({
  id: IdSchema,
  name: LabelSchema,
  /** A faction or a club. */
  group: v.optional(LabelSchema),
  army: v.optional(ArmyListSchema),
  hasDropped: v.optional(v.boolean()),
})
export type Entrant = v.InferOutput<typeof EntrantSchema>

const TotalSchema = v.pipe(v.number(), v.minValue(-LIMITS.score), v.maxValue(LIMITS.score))
const PairSchema = v.tuple([IdSchema, IdSchema])
export type Pair = v.InferOutput<typeof PairSchema>

export const GameResultSchema = v.object({
  players: PairSchema,
  scores: v.tuple([TotalSchema, TotalSchema]),
  /** That player loses, whatever the totals. */
  concededBy: v.optional(IdSchema),
})
export type GameResult = v.InferOutput<typeof GameResultSchema>

/** A running clock is the moment at which it ends, so that it needs no page to keep it going. */
const ClockSchema = v.union([
  v.object({ endsAt: FiniteSchema }),
  v.object({ leftMs: FiniteSchema }),
])
export type Clock = v.InferOutput<typeof ClockSchema>

const round = whole(1, LIMITS.count)

/** An event is the list of all that was ever done to it, as a game is. */
export const ChangeSchema = v.variant('kind', [
  v.object({ kind: v.literal('terms'), terms: TermsSchema }),
  /** Adds entrants, or replaces those with the same ids. */
  v.object({
    kind: v.literal('entrants'),
    entrants: v.pipe(v.array(EntrantSchema), v.maxLength(LIMITS.entrants)),
  }),
  v.object({ kind: v.literal('withdraw'), entrant: IdSchema }),
  /** Begins the next round, or seats the latest anew. */
  v.object({
    kind: v.literal('pairing'),
    round,
    tables: v.array(PairSchema),
    bye: v.optional(IdSchema),
  }),
  v.object({ kind: v.literal('mission'), round, mission: v.optional(MissionSchema) }),
  v.object({ kind: v.literal('result'), round, result: GameResultSchema }),
  v.object({ kind: v.literal('no-result'), round, players: PairSchema }),
  v.object({
    kind: v.literal('column'),
    id: IdSchema,
    name: LabelSchema,
    marks: v.array(v.tuple([IdSchema, TotalSchema])),
  }),
  v.object({ kind: v.literal('no-column'), id: IdSchema }),
  /** `games`, `sum`, or a column's id. */
  v.object({ kind: v.literal('rank-by'), by: IdSchema }),
  v.object({ kind: v.literal('clock'), round, clock: v.optional(ClockSchema) }),
  v.object({ kind: v.literal('undo') }),
  v.object({ kind: v.literal('redo') }),
])
export type Change = v.InferOutput<typeof ChangeSchema>

export type Pairing = Extract<Change, { kind: 'pairing' }>

export const EventSchema = v.object({
  id: IdSchema,
  terms: TermsSchema,
  changes: v.array(ChangeSchema),
})
export type StoredEvent = v.InferOutput<typeof EventSchema>

export interface EventTable {
  players: Pair
  /** In the order of `players`. */
  result?: GameResult
}

export interface Round {
  tables: EventTable[]
  bye?: Id
  mission?: v.InferOutput<typeof MissionSchema>
  clock?: Clock
}

export interface Column {
  id: Id
  name: string
  marks: ReadonlyMap<Id, number>
}

export interface EventState {
  terms: Terms
  entrants: Entrant[]
  rounds: Round[]
  columns: Column[]
  rankBy: Id
}
