import * as v from 'valibot'
import { COLOURS } from './codes'
import { RulesetSchema } from './rules'
import { SetupSchema } from './setup'
import { ChangesSchema, IdSchema, LabelSchema } from './values'

const TitleSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(80))

export const ScenarioSchema = v.object({
  name: TitleSchema,
  rules: RulesetSchema,
  setup: SetupSchema,
})

export const HouseRulesSchema = v.object({
  name: TitleSchema,
  ruleset: IdSchema,
  changes: ChangesSchema,
})

export const PersonSchema = v.object({
  name: LabelSchema,
  colour: v.optional(v.picklist(COLOURS)),
  army: v.optional(IdSchema),
  spellings: v.array(LabelSchema),
  formerIds: v.array(IdSchema),
  isHidden: v.optional(v.boolean()),
})
