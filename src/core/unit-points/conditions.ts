import { INTACT, type Army, type Condition, type FieldedUnit } from '../model/army'
import { profilesOf } from './profiles'
import { isWrecked, membersOf, presentIn } from './scoring-units'
import { withMarkCounted } from './special-cases'
import { countLost } from './unit'

export function conditionOf(unit: FieldedUnit, part: number | undefined): Condition | undefined {
  if (unit.kind === 'combat-squads') return unit.conditions[part ?? -1]
  return unit.kind === 'squadron' && part !== undefined
    ? withMarkCounted(unit).vehicles[part]?.condition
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
  if (!unit.vehicles[part] || unit.vehicles[part].removed) return undefined
  const counted = unit.vehicles[part].abandoned ? unit : withMarkCounted(unit)
  const vehicles = counted.vehicles.map((each, index) =>
    index === part ? { ...each, condition } : each,
  )
  return { ...counted, vehicles }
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

/** Squadrons are on the list. Combining and splitting are chosen afresh for each game. */
function asListed(unit: FieldedUnit): FieldedUnit[] {
  if (unit.kind !== 'squadron')
    return profilesOf(unit).map((profile) => ({
      kind: 'plain',
      id: unit.id,
      profile,
      condition: INTACT,
    }))
  const vehicles = presentIn(unit).map((each) => ({ ...each, condition: INTACT, abandoned: false }))
  return [{ ...unit, vehicles, condition: INTACT }]
}

export function atFullStrength(army: Army): Army {
  const units = army.units.flatMap(asListed)
  return { ...army, units: units.map((unit, index) => ({ ...unit, id: `${army.id}-${index}` })) }
}
