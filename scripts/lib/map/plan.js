import { readFileSync } from 'node:fs'
import * as v from 'valibot'

const PointSchema = v.tuple([v.number(), v.number()])
const LinesSchema = v.record(v.string(), v.array(PointSchema))

const PlanSchema = v.object({
  territories: v.record(
    v.string(),
    v.object({
      countries: v.optional(v.array(v.string()), []),
      seeds: v.optional(v.array(PointSchema), [[0, 0]]),
      swell: v.optional(v.number(), 0),
      disc: v.optional(PointSchema),
    }),
  ),
  lenses: v.record(
    v.string(),
    v.object({ at: PointSchema, radius: v.number(), scale: PointSchema }),
  ),
  straits: LinesSchema,
  regions: LinesSchema,
})

/** What the map is drawn from. The file's first line says what each part means. */
export const PLAN = v.parse(
  PlanSchema,
  JSON.parse(readFileSync(new URL('plan.json', import.meta.url), 'utf8')),
)

/** In the plan's order, by which the grid numbers them. */
export const TERRITORIES = Object.entries(PLAN.territories).map(([id, each]) => ({ id, ...each }))
