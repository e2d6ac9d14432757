import type { BuildingRules } from '../model/buildings'
import { findById, sum } from '../model/lists'
import type { Technology } from '../model/research'
import type { Ruleset, UnitType } from '../model/ruleset'
import type { State } from '../model/state'
import type { Id } from '../model/values'

/** None while research is switched off. */
export function technologiesOf({ rules, players }: State, player: Id | null): Technology[] {
  const owned = findById(players, player)?.technologies ?? []
  return rules.research?.technologies.filter(({ id }) => owned.includes(id)) ?? []
}

/** A technology never makes a unit dearer than a house rule has. */
export function improvedUnits(
  units: readonly UnitType[],
  technologies: readonly Technology[],
): UnitType[] {
  const changes = technologies.flatMap((technology) => technology.units ?? [])
  return units.map((unit) =>
    changes
      .filter(({ id }) => id === unit.id)
      .reduce(
        (old: UnitType, { cost = old.cost, attack, bestOf = old.bestOf }) => ({
          ...old,
          cost: Math.min(cost, old.cost),
          stats: old.stats && { ...old.stats, attack: attack ?? old.stats.attack },
          bestOf,
        }),
        unit,
      ),
  )
}

export function antiAircraftHitsOn(usual: number, technologies: readonly Technology[]): number {
  return Math.max(usual, ...technologies.map((each) => each.antiAircraftHitsOn ?? 0))
}

/** As they are for their owner, and for a raid on them by a power with `raiders`. */
function improvedBuildings(
  rules: BuildingRules,
  owners: readonly Technology[],
  raiders: readonly Technology[] = [],
): BuildingRules {
  if (owners.length + raiders.length === 0) return rules
  const changes = owners.flatMap(({ buildings = [] }) => buildings)
  return {
    ...rules,
    types: rules.types.map((type) => {
      const change = findById(changes, type.id)
      return change ? { ...type, ...change, slots: Math.max(type.slots, change.slots) } : type
    }),
    bombing: {
      ...rules.bombing,
      defenceHitsOn: antiAircraftHitsOn(rules.bombing.defenceHitsOn, owners),
      bestOf: raiders.find(({ raidBestOf }) => raidBestOf)?.raidBestOf,
    },
  }
}

/** The rules as they are for one player's units and buildings, and for a `raider` of those. */
export function rulesFor(state: State, player: Id | null, raider: Id | null = null): Ruleset {
  const { buildings, production } = state.rules
  const [own, raiders] = [technologiesOf(state, player), technologiesOf(state, raider)]
  if (own.length + raiders.length === 0) return state.rules
  return {
    ...state.rules,
    buildings: buildings && improvedBuildings(buildings, own, raiders),
    production: production && { ...production, units: improvedUnits(production.units, own) },
  }
}

/** How many dice the power adds to each collection. */
export function bondDiceOf(state: State, player: Id): number {
  return sum(technologiesOf(state, player), ({ incomeDice = 0 }) => incomeDice)
}
