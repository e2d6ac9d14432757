import * as v from 'valibot'
import { DIE_FACES, IdSchema, size, whole } from './values'

/** In an attack, each of `by` lifts one of `lifts` to hitting on `to`. */
const SupportSchema = v.object({ by: v.array(IdSchema), lifts: v.array(IdSchema), to: size(1) })
export type Support = v.InferOutput<typeof SupportSchema>

/** One with no effect here is only told of in the reference. */
const TechnologySchema = v.object({
  id: IdSchema,
  chart: size(1),
  roll: whole(1, DIE_FACES),
  units: v.optional(
    v.array(
      v.object({
        id: IdSchema,
        cost: v.optional(whole(0)),
        attack: v.optional(size(0)),
        bestOf: v.optional(size(1)),
      }),
    ),
  ),
  buildings: v.optional(
    v.array(v.object({ id: IdSchema, slots: size(0), pointsPerRepair: size(1) })),
  ),
  support: v.optional(SupportSchema),
  incomeDice: v.optional(size(1)),
  antiAircraftHitsOn: v.optional(size(1)),
  raidBestOf: v.optional(size(1)),
})
export type Technology = v.InferOutput<typeof TechnologySchema>

export const ResearchSchema = v.object({
  dieCost: whole(0),
  succeedsOn: whole(1, DIE_FACES),
  technologies: v.array(TechnologySchema),
})
export type ResearchRules = v.InferOutput<typeof ResearchSchema>
