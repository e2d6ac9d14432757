import * as v from 'valibot'
import { payment, spendingObjections } from '../economy/treasury'
import { malformed, objection, voided, type Decision, type Objection } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById, groupBy } from '../model/lists'
import type { Player, State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { damageEffects, repairPrice, standingAs } from '../places/buildings'
import { holdingObjections, payerIn } from '../places/ownership'
import { rulesFor } from '../powers/technologies'
import { confinementObjections } from '../production/levy'

const JobSchema = v.object({
  place: IdSchema,
  building: IdSchema,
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
  const rules = rulesFor(state, actor).buildings
  const player = findById(state.players, actor)
  const repeats =
    groupBy(jobs, ({ place, building }) => `${place} ${building}`).length < jobs.length
  if (!rules || !player || repeats) return malformed()
  if (jobs.length === 0) return voided('no-change', 'repair')

  const objections: Objection[] = [
    ...confinementObjections(state, player),
    ...state.places
      .filter(({ id }) => jobs.some(({ place }) => place === id))
      .flatMap((place) => holdingObjections(place, payerIn(state, place, player))),
  ]
  const bills = new Map<Player, number>()
  const effects: Effect[] = []
  for (const { points, ...target } of jobs) {
    const place = findById(state.places, target.place)
    if (!place) return malformed()
    const building = standingAs(rules, place, target.building)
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
    effects.push(
      ...damageEffects(
        rules,
        { ...target, building: building.kind },
        building.damage - points,
        'repair',
      ),
    )
    const payer = payerIn(state, place, player)
    bills.set(payer, (bills.get(payer) ?? 0) + repairPrice(rules, building.kind, points))
  }
  return {
    objections: [
      ...objections,
      ...[...bills].flatMap(([payer, cost]) => spendingObjections(state, payer, cost)),
    ],
    effects: [
      ...effects,
      ...[...bills].map(([payer, cost]) => payment(payer, cost, 'repair', 'repair')),
    ],
  }
}
