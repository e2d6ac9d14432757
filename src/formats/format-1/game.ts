import * as v from 'valibot'
import { RulesetSchema } from './rules'
import { SetupSchema } from './setup'
import { IdSchema } from './values'

export const GameSchema = v.object({
  id: IdSchema,
  format: v.literal(1),
  rules: RulesetSchema,
  setup: SetupSchema,
})

export const GameDraftSchema = v.object({
  name: v.optional(v.string()),
  rules: RulesetSchema,
  setup: SetupSchema,
})
