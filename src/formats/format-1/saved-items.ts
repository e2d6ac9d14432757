import * as v from 'valibot'
import { RULESET_IDS } from './codes'
import { RulesetSchema } from './rules'
import { SetupSchema } from './setup'
import { IdSchema, LIMITS, whole } from './values'

const TitleSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.gameNameLength))
const ValueSchema = v.union([whole(0), v.boolean(), IdSchema, v.array(IdSchema)])
export const ChangesSchema = v.array(v.object({ setting: IdSchema, value: ValueSchema }))

export const HouseRulesSchema = v.object({
  name: TitleSchema,
  ruleset: v.picklist(RULESET_IDS),
  changes: ChangesSchema,
})

export const ScenarioSchema = v.object({
  name: TitleSchema,
  rules: RulesetSchema,
  setup: SetupSchema,
})
