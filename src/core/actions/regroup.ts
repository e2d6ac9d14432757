import * as v from 'valibot'
import type { Army, FieldedAs, FieldedUnit } from '../model/army'
import { accepted, malformed, type Decision } from '../model/decision'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import { IdSchema, whole, type Id } from '../model/values'
import type { RuleId } from '../model/vocabulary'
import { findUnit } from '../queries/armies'
import { addedUp } from '../unit-points/scoring-units'
import {
  combined,
  dividedSquadron,
  inCombatSquads,
  joinedSquadron,
  separated,
  withAbandoned,
} from '../unit-points/special-cases'
import { StemSchema } from './armies'
import { replacing } from './edit-unit'

// The special cases of Unit Points.

type Plain = FieldedAs<'plain'>

const several = v.pipe(v.array(IdSchema), v.minLength(2), v.maxLength(LIMITS.count))

export const CombineSquadsSchema = v.object({ kind: v.literal('combine-squads'), units: several })
export const SplitSquadSchema = v.object({ kind: v.literal('split-squad'), unit: IdSchema })
export const JoinSquadronSchema = v.object({ kind: v.literal('join-squadron'), units: several })

/** Says that one unit is a squadron of so many vehicles. */
export const DeclareSquadronSchema = v.object({
  kind: v.literal('declare-squadron'),
  unit: IdSchema,
  size: whole(2, LIMITS.count),
})

export const AbandonVehicleSchema = v.object({
  kind: v.literal('abandon-vehicle'),
  unit: IdSchema,
  part: whole(0),
  abandoned: v.boolean(),
})

/** Takes any special case back. The ids of the units that come of it begin with `stem`. */
export const SeparateUnitSchema = v.object({
  kind: v.literal('separate-unit'),
  unit: IdSchema,
  stem: StemSchema,
})

export const RULE_OF_KIND: Record<FieldedUnit['kind'], RuleId> = {
  plain: 'unit-points',
  combined: 'combined-units',
  'combat-squads': 'combat-squads',
  squadron: 'squadrons',
}

export function canSplit({ profile }: Plain): boolean {
  return profile.models !== 1 && (!!profile.models || !(profile.wounds ?? profile.hullPoints))
}

export function canJoinSquadron({ profile }: Plain): boolean {
  return (profile.models ?? 1) === 1
}

/** Makes one special case of some plain units, all of one army and each named once. */
function regroup(
  state: State,
  ids: readonly Id[],
  make: (units: [Plain, ...Plain[]]) => FieldedUnit | false,
): Decision {
  const army: Army | undefined = findUnit(state, ids[0])?.army
  const [first, ...others] = [...new Set(ids)]
    .map((id) => findById(army?.units ?? [], id))
    .filter((unit) => unit?.kind === 'plain')
  if (!army || !first || others.length + 1 !== ids.length) return malformed()
  const made = make([first, ...others])
  return made ? replacing(army, [first, ...others], [made], RULE_OF_KIND[made.kind]) : malformed()
}

export function combineSquads(
  state: State,
  { units }: v.InferOutput<typeof CombineSquadsSchema>,
): Decision {
  return regroup(state, units, (squads) => {
    const { models = 0 } = addedUp(squads.map(({ profile }) => profile))
    return models <= LIMITS.models && combined(squads)
  })
}

export function splitSquad(
  state: State,
  { unit }: v.InferOutput<typeof SplitSquadSchema>,
): Decision {
  return regroup(state, [unit], ([squad]) => canSplit(squad) && inCombatSquads(squad))
}

export function joinSquadron(
  state: State,
  { units }: v.InferOutput<typeof JoinSquadronSchema>,
): Decision {
  return regroup(state, units, (each) => each.every(canJoinSquadron) && joinedSquadron(each))
}

export function declareSquadron(
  state: State,
  { unit, size }: v.InferOutput<typeof DeclareSquadronSchema>,
): Decision {
  return regroup(state, [unit], ([whole]) => dividedSquadron(whole, size))
}

export function abandonVehicle(
  state: State,
  { unit: id, part, abandoned }: v.InferOutput<typeof AbandonVehicleSchema>,
): Decision {
  const { army, unit } = findUnit(state, id) ?? {}
  if (!army || unit?.kind !== 'squadron' || !unit.vehicles[part]) return malformed()
  if (unit.vehicles[part].removed) return malformed()
  if (unit.vehicles[part].abandoned === abandoned) return accepted([])
  return replacing(army, [unit], [withAbandoned(unit, part, abandoned)], 'abandoning')
}

export function separateUnit(
  state: State,
  { unit: id, stem }: v.InferOutput<typeof SeparateUnitSchema>,
): Decision {
  const { army, unit } = findUnit(state, id) ?? {}
  if (!army || !unit || unit.kind === 'plain' || findUnit(state, `${stem}-1`)) return malformed()
  const units = separated(unit).map((each, index): Plain => ({
    kind: 'plain',
    id: index > 0 ? `${stem}-${index}` : id,
    ...each,
  }))
  return replacing(army, [unit], units, RULE_OF_KIND[unit.kind])
}
