import * as v from 'valibot'
import { ArmyListSchema, MissionSchema } from './army'
import { EntrySchema } from './entry'
import { EventSchema } from './events'
import { RulesetSchema } from './rules'
import { HouseRulesSchema, PersonSchema, ScenarioSchema } from './saved-items'
import { GameSchema, SetupSchema } from './setup'
import { FiniteSchema, IdSchema } from './values'

const envelope = { app: v.literal('adjutant'), format: v.literal(2) }
const savedRow = { id: IdSchema, updatedAt: FiniteSchema }
const deletedAt = v.optional(FiniteSchema)

export const BackupFileSchema = v.object({
  ...envelope,
  kind: v.literal('backup'),
  games: v.array(
    v.object({
      name: v.string(),
      renamedAt: v.optional(FiniteSchema),
      createdAt: FiniteSchema,
      updatedAt: FiniteSchema,
      deletedAt,
      game: GameSchema,
      head: v.nullable(IdSchema),
      entries: v.array(EntrySchema),
      records: v.optional(v.array(v.string())),
    }),
  ),
  armies: v.array(v.object({ ...savedRow, item: ArmyListSchema })),
  scenarios: v.array(v.object({ ...savedRow, item: ScenarioSchema })),
  houseRules: v.array(v.object({ ...savedRow, item: HouseRulesSchema })),
  missions: v.optional(v.array(v.object({ ...savedRow, item: MissionSchema }))),
  people: v.optional(v.array(v.object({ ...savedRow, item: PersonSchema }))),
  events: v.optional(v.array(v.object({ ...savedRow, deletedAt, item: EventSchema }))),
  salvage: v.array(v.object({ name: v.string(), raw: v.string() })),
})

export const HouseRulesFileSchema = v.object({
  ...envelope,
  kind: v.literal('house-rules'),
  ...HouseRulesSchema.entries,
})

export const GameDraftSchema = v.object({
  format: v.literal(2),
  name: v.optional(v.string()),
  rules: RulesetSchema,
  setup: SetupSchema,
})
