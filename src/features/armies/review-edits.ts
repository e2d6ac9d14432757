import type { ReadUnit } from '@/army-lists/reading'
import type { ListedUnit, Profile } from '@/core/model/army'
import { LIMITS } from '@/core/model/limits'
import { exact } from '@/core/model/lists'
import { addedUp } from '@/core/unit-points/scoring-units'

// What a review can do to its units. Whatever a player has settled is no longer a guess.

export function settled(unit: ListedUnit): ReadUnit {
  return { ...unit, ...(unit.vehicles && addedUp(unit.vehicles)), guesses: [] }
}

/** What is left of a unit once a part is taken out of it. */
export function remainder(whole: Profile, part: Profile): Profile {
  const models =
    whole.models && whole.models > (part.models ?? Infinity)
      ? whole.models - (part.models ?? 0)
      : whole.models
  return { ...whole, cost: exact(whole.cost - part.cost), models }
}

/** Vehicles make a squadron. Anything else adds up its costs and its models. */
export function merged(first: ListedUnit, second: ListedUnit): ListedUnit {
  const { name, customName } = first
  const vehicles = [first, second].flatMap((unit) => unit.vehicles ?? [unit])
  const isSquadron = vehicles.every(({ hullPoints, models = 1 }) => hullPoints && models === 1)
  if (isSquadron) {
    const singles = vehicles.map((each) => ({ ...each, models: 1 }))
    return { name, customName, ...addedUp(singles), vehicles: singles }
  }
  const whole = addedUp([first, second])
  // What has no models, such as wargear that was read as a unit, adds only its cost.
  const sized = [first, second].filter(({ models }) => models)
  const [only] = sized
  if (only && sized.length === 1)
    return { ...only, name, customName, cost: whole.cost, vehicles: undefined }
  return { name, customName, ...whole }
}

export function canMerge(first: ListedUnit, second: ListedUnit): boolean {
  const { cost, models = 0 } = addedUp([first, second])
  return Math.abs(cost) <= LIMITS.score && models <= LIMITS.models
}
