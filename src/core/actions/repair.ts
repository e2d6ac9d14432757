import * as v from 'valibot'
import { fundsObjections, payment } from '../economy/treasury'
import { malformed, objection, voided, type Decision, type Objection } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById, groupBy, sum } from '../model/lists'
import { standingIn, type State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { BUILDING_KINDS } from '../model/vocabulary'
import { damageEffects } from '../places/buildings'
import { holdingObjections } from '../places/ownership'

const JobSchema = v.object({
  place: IdSchema,
  building: v.picklist(BUILDING_KINDS),
  points: whole(1, LIMITS.count),
})
export type RepairJob = v.InferOutput<typeof JobSchema>

export const RepairSchema = v.object({
  kind: v.literal('repair'),
  actor: IdSchema,
  jobs: v.array(JobSchema),
})

export function repair(
  state: State,
  { actor, jobs }: v.InferOutput<typeof RepairSchema>,
): Decision {
  const rules = state.rules.buildings
  const player = findById(state.players, actor)
  const repeats =
    groupBy(jobs, ({ place, building }) => `${place} ${building}`).length < jobs.length
  if (!rules || !player || repeats) return malformed()
  if (jobs.length === 0) return voided('no-change', 'repair')

  const objections: Objection[] = state.places
    .filter(({ id }) => jobs.some(({ place }) => place === id))
    .flatMap((place) => holdingObjections(place, player))
  const effects: Effect[] = []
  for (const { points, ...target } of jobs) {
    const place = findById(state.places, target.place)
    if (!place) return malformed()
    const building = standingIn(place, target.building)
    if (!building) return voided('no-target', 'repair', target, objections)
    if (points > building.damage) {
      objections.push(
        objection('over-repair', 'repair', {
          ...target,
          needed: points,
          available: building.damage,
        }),
      )
    }
    effects.push(...damageEffects(rules, target, building.damage - points, 'repair'))
  }
  const cost = sum(jobs, ({ points }) => points) * rules.repairCost
  return {
    objections: [...objections, ...fundsObjections(player, cost)],
    effects: [...effects, payment(player, cost, 'repair', 'repair')],
  }
}
