import * as v from 'valibot'
import { ArmyListSchema } from './army'
import { EntrySchema } from './entry'
import { GameSchema } from './game'
import { HouseRulesSchema, ScenarioSchema } from './saved-items'
import { IdSchema } from './values'

const envelope = { app: v.literal('adjutant'), format: v.literal(1) }
const TimeSchema = v.pipe(v.number(), v.finite())
const savedRow = { id: IdSchema, updatedAt: TimeSchema }

export const BackupFileSchema = v.object({
  ...envelope,
  kind: v.literal('backup'),
  games: v.array(
    v.object({
      name: v.string(),
      createdAt: TimeSchema,
      updatedAt: TimeSchema,
      deletedAt: v.optional(TimeSchema),
      game: GameSchema,
      head: v.nullable(IdSchema),
      entries: v.array(EntrySchema),
    }),
  ),
  armies: v.array(v.object({ ...savedRow, item: ArmyListSchema })),
  scenarios: v.array(v.object({ ...savedRow, item: ScenarioSchema })),
  houseRules: v.array(v.object({ ...savedRow, item: HouseRulesSchema })),
  salvage: v.array(v.object({ name: v.string(), raw: v.string() })),
})

export const HouseRulesFileSchema = v.object({
  ...envelope,
  kind: v.literal('house-rules'),
  ...HouseRulesSchema.entries,
})
