import { INTACT, type Army, type Condition, type FieldedUnit } from '../model/army'
import { isWrecked, membersOf } from './scoring-units'
import { countLost } from './unit'

export function conditionOf(unit: FieldedUnit, part: number | undefined): Condition | undefined {
  if (unit.kind === 'combat-squads') return unit.conditions[part ?? -1]
  return unit.kind === 'squadron' && part !== undefined
    ? unit.vehicles[part]?.condition
    : unit.condition
}

/** The unit with one condition changed. Undefined if it has no such part. */
export function withCondition(
  unit: FieldedUnit,
  part: number | undefined,
  condition: Condition,
): FieldedUnit | undefined {
  if (unit.kind === 'combat-squads') {
    const [first, second] = unit.conditions
    if (part === 0) return { ...unit, conditions: [condition, second] }
    return part === 1 ? { ...unit, conditions: [first, condition] } : undefined
  }
  if (unit.kind !== 'squadron') return part === undefined ? { ...unit, condition } : undefined
  if (part === undefined) return { ...unit, condition }
  const vehicle = unit.vehicles[part]
  if (!vehicle) return undefined
  const vehicles = unit.vehicles.map((each, index) =>
    index === part ? { ...each, condition } : each,
  )
  // Once the players count its vehicles, the count stands and not a mark on the whole.
  const lost = vehicle.abandoned ? unit.condition.lost : 0
  return { ...unit, vehicles, condition: { ...unit.condition, lost } }
}

/** A tap on a whole squadron overrules a count of its vehicles that says more were lost. */
export function withoutExcessWrecks(unit: FieldedUnit): FieldedUnit {
  if (unit.kind !== 'squadron') return unit
  const members = membersOf(unit)
  const excess = members.filter(isWrecked).slice(countLost(unit.condition, members.length))
  const vehicles = unit.vehicles.map((each) =>
    excess.includes(each) ? { ...each, condition: INTACT } : each,
  )
  return { ...unit, vehicles }
}

function restored(unit: FieldedUnit): FieldedUnit {
  if (unit.kind === 'combat-squads') return { ...unit, conditions: [INTACT, INTACT] }
  if (unit.kind !== 'squadron') return { ...unit, condition: INTACT }
  const vehicles = unit.vehicles.map((each) => ({ ...each, condition: INTACT, abandoned: false }))
  return { ...unit, vehicles, condition: INTACT }
}

/** The army as it was deployed. */
export function atFullStrength(army: Army): Army {
  return { ...army, units: army.units.map(restored) }
}
