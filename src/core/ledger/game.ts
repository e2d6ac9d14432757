import * as v from 'valibot'
import { RulesetSchema } from '../model/ruleset'
import { SetupSchema } from '../model/setup'
import { IdSchema } from '../model/values'
import { FORMAT } from './format'

/** Never changes: whatever happens later is an entry. */
export const GameSchema = v.object({
  id: IdSchema,
  format: v.literal(FORMAT),
  rules: RulesetSchema,
  setup: SetupSchema,
})
export type Game = v.InferOutput<typeof GameSchema>
