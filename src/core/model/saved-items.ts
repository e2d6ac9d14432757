import * as v from 'valibot'
import { ArmyListSchema, type ArmyList } from './army'
import { LIMITS } from './limits'
import { MissionSchema, type Mission } from './mission'
import { PersonSchema, type Person } from './person'
import { RulesetSchema } from './ruleset'
import { SetupSchema } from './setup'
import { IdSchema, whole } from './values'

// What players keep between games.

const TitleSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.gameNameLength))

const ValueSchema = v.union([whole(0), v.boolean(), IdSchema, v.array(IdSchema)])
export type Value = v.InferOutput<typeof ValueSchema>

/** The settings' ids and values are stored, in games and in files. */
export const ChangesSchema = v.array(v.object({ setting: IdSchema, value: ValueSchema }))
export type Changes = v.InferOutput<typeof ChangesSchema>

/** How a table's rules differ from the standard ones. */
export const HouseRulesSchema = v.object({
  name: TitleSchema,
  ruleset: IdSchema,
  changes: ChangesSchema,
})
export type HouseRules = v.InferOutput<typeof HouseRulesSchema>

const ScenarioSchema = v.object({
  name: TitleSchema,
  rules: RulesetSchema,
  setup: SetupSchema,
})
export type Scenario = v.InferOutput<typeof ScenarioSchema>

export interface Items {
  armies: ArmyList
  scenarios: Scenario
  houseRules: HouseRules
  missions: Mission
  people: Person
}

export const SAVED_KINDS = ['armies', 'scenarios', 'houseRules', 'missions', 'people'] as const
export type SavedKind = (typeof SAVED_KINDS)[number]

export const SAVED_SCHEMAS: { [Name in SavedKind]: v.GenericSchema<unknown, Items[Name]> } = {
  armies: ArmyListSchema,
  scenarios: ScenarioSchema,
  houseRules: HouseRulesSchema,
  missions: MissionSchema,
  people: PersonSchema,
}
