import type { Condition, FieldedUnit, Profile } from '../model/army'
import { sameData } from '../model/plain-data'
import { scoringUnits } from './scoring-units'
import { canBeHalved, lossOf, marked, sizeOf } from './unit'

/** The entries of the list that a unit is made of. */
export function profilesOf(unit: FieldedUnit): Profile[] {
  if (unit.kind === 'combined') return unit.squads
  return unit.kind === 'squadron' ? unit.vehicles.map(({ profile }) => profile) : [unit.profile]
}

type Size = ReturnType<typeof sizeOf>

/** A count stays while it counts the same things. Otherwise the mark that it came to stays. */
function resized(condition: Condition, from: Size | undefined, to: Size | undefined): Condition {
  if (condition.lost === 'half' && !canBeHalved(to?.strength)) return { ...condition, lost: 0 }
  if (typeof condition.lost !== 'number' || condition.lost === 0) return condition
  if (to?.strength && from?.measure === to.measure)
    return { ...condition, lost: Math.min(condition.lost, to.strength) }
  return { ...condition, ...marked(lossOf({ lost: condition.lost }, from?.strength)) }
}

export function withProfile(unit: FieldedUnit, index: number, profile: Profile): FieldedUnit {
  if (sameData(profilesOf(unit)[index], profile)) return unit
  const carried = (edited: FieldedUnit, condition: Condition, part = 0): Condition =>
    resized(condition, scoringUnits(unit)[part], scoringUnits(edited)[part])

  switch (unit.kind) {
    case 'plain':
      return { ...unit, profile, condition: carried({ ...unit, profile }, unit.condition) }
    case 'combined': {
      const squads = unit.squads.map((each, at) => (at === index ? profile : each))
      return { ...unit, squads, condition: carried({ ...unit, squads }, unit.condition) }
    }
    case 'combat-squads': {
      const edited = { ...unit, profile }
      const [first, second] = unit.conditions
      return { ...edited, conditions: [carried(edited, first), carried(edited, second, 1)] }
    }
    case 'squadron': {
      const single = { ...profile, models: 1 }
      const vehicles = unit.vehicles.map((each, at) => {
        if (at !== index) return each
        const condition = resized(each.condition, sizeOf(each.profile), sizeOf(single))
        return { ...each, profile: single, condition }
      })
      return { ...unit, vehicles }
    }
  }
}
