import * as v from 'valibot'
import { ListedUnitSchema, ProfileSchema, type Army, type FieldedUnit } from '../model/army'
import { accepted, malformed, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import { sameData } from '../model/plain-data'
import type { State } from '../model/state'
import { IdSchema, whole, type Id } from '../model/values'
import type { RuleId } from '../model/vocabulary'
import { findUnit } from '../queries/armies'
import { profilesOf, withProfile } from '../unit-points/profiles'
import { fielded, withoutPart } from '../unit-points/special-cases'

export const AddUnitSchema = v.object({
  kind: v.literal('add-unit'),
  army: IdSchema,
  unit: IdSchema,
  listed: ListedUnitSchema,
})

/** Combined squads have a profile for each squad, and a squadron for each vehicle. */
export const EditUnitSchema = v.object({
  kind: v.literal('edit-unit'),
  unit: IdSchema,
  profiles: v.array(ProfileSchema),
})

/** `part` is one combat squad or lone vehicle, or null for the vehicles that hold together. */
export const RemoveUnitSchema = v.object({
  kind: v.literal('remove-unit'),
  unit: IdSchema,
  part: v.optional(v.nullable(whole(0))),
})

/** Puts some units in the place of others. It is the one effect on an army's units. */
export function replacing(
  army: Army,
  old: readonly { id: Id }[],
  units: FieldedUnit[],
  rule: RuleId,
): Decision {
  if (sameData(old, units)) return accepted([])
  const replaced = old.map(({ id }) => id)
  return accepted([{ kind: 'units-replaced', rule, army: army.id, replaced, units }])
}

export function addUnit(state: State, action: v.InferOutput<typeof AddUnitSchema>): Decision {
  const army = findById(state.armies, action.army)
  if (!army || findUnit(state, action.unit)) return malformed()
  return replacing(army, [], [fielded(action.listed, action.unit)], 'army-lists')
}

export function editUnit(state: State, action: v.InferOutput<typeof EditUnitSchema>): Decision {
  const found = findUnit(state, action.unit)
  if (!found || profilesOf(found.unit).length !== action.profiles.length) return malformed()
  const { army, unit } = found
  const edited = action.profiles.reduce(
    (last, profile, index) => withProfile(last, index, profile),
    unit,
  )
  return replacing(army, [unit], [edited], 'army-lists')
}

export function removeUnit(state: State, action: v.InferOutput<typeof RemoveUnitSchema>): Decision {
  const found = findUnit(state, action.unit)
  const left = found && (action.part === undefined ? [] : withoutPart(found.unit, action.part))
  return found && left ? replacing(found.army, [found.unit], left, 'army-lists') : malformed()
}
