import type {
  Condition,
  FieldedAs,
  FieldedUnit,
  Profile,
  ScoringUnit,
  Vehicle,
} from '../model/army'
import { sum } from '../model/lists'
import type { Loss } from '../model/vocabulary'
import { lossOf, sizeOf } from './unit'

export function nameOf({ name, customName }: Profile): string {
  return customName ? `${customName} (${name})` : name
}

/** Costs and models add up. If one squad's models are not known, nor are those of the whole. */
export function addedUp(squads: readonly Profile[]): Pick<Profile, 'cost' | 'models'> {
  const counted = squads.every(({ models }) => models)
  return {
    cost: sum(squads, ({ cost }) => cost),
    ...(counted && { models: sum(squads, ({ models = 0 }) => models) }),
  }
}

/** Each half keeps its exact share of the cost. An odd model goes to the first. */
export function combatSquad({ models, ...squad }: Profile, part: number): Profile {
  return { ...squad, cost: squad.cost / 2, models: models && Math.floor((models + 1 - part) / 2) }
}

export function isWrecked({ profile, condition }: Vehicle): boolean {
  return lossOf(condition, sizeOf(profile).strength) === 'destroyed'
}

export function presentIn({ vehicles }: FieldedAs<'squadron'>): Vehicle[] {
  return vehicles.filter(({ removed }) => !removed)
}

export function membersOf({ vehicles }: FieldedAs<'squadron'>): Vehicle[] {
  return vehicles.filter(({ abandoned }) => !abandoned)
}

/** The units that this one scores as. */
export function scoringUnits(unit: FieldedUnit): ScoringUnit[] {
  const one = (
    as: ScoringUnit['as'],
    profile: Profile,
    condition: Condition,
    part?: number,
  ): ScoringUnit => ({
    unit: unit.id,
    ...(part !== undefined && { part }),
    as,
    names: [nameOf(profile)],
    cost: profile.cost,
    ...sizeOf(profile),
    condition,
  })

  switch (unit.kind) {
    case 'plain':
      return [one('plain', unit.profile, unit.condition)]
    case 'combined': {
      const whole = one('combined', { name: '', ...addedUp(unit.squads) }, unit.condition)
      return [{ ...whole, names: unit.squads.map(nameOf) }]
    }
    case 'combat-squads':
      return unit.conditions.map((condition, part) =>
        one('combat-squad', combatSquad(unit.profile, part), condition, part),
      )
    case 'squadron': {
      const holdsTogether = membersOf(unit).length > 1
      const alone = unit.vehicles.flatMap(({ profile, condition, abandoned, removed }, part) =>
        !removed && (abandoned || !holdsTogether)
          ? one(abandoned ? 'abandoned' : 'last-vehicle', profile, condition, part)
          : [],
      )
      return holdsTogether ? [wholeSquadron(unit), ...alone] : alone
    }
  }
}

function wholeSquadron(squadron: FieldedAs<'squadron'>): ScoringUnit {
  const { id, name, condition } = squadron
  const members = membersOf(squadron)
  return {
    unit: id,
    as: 'squadron',
    names: [name],
    cost: sum(members, ({ profile }) => profile.cost),
    measure: 'vehicles',
    strength: members.length,
    condition: { ...condition, lost: condition.lost || members.filter(isWrecked).length },
  }
}

export function lossOfUnit({ condition, strength }: ScoringUnit): Loss | null {
  return lossOf(condition, strength)
}

/** What the unit cost on its list. */
export function costOf(unit: FieldedUnit): number {
  return sum(scoringUnits(unit), ({ cost }) => cost)
}
