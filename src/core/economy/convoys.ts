import { sum } from '../model/lists'
import type { Ruleset } from '../model/ruleset'
import type { Place, State } from '../model/state'
import type { Id } from '../model/values'

/** The highest face that counts, and how many dice each unit rolls. Planes must be on a carrier. */
export const CONVOY_DICE: { countsUpTo: number; perUnit: Record<Id, number> } = {
  countsUpTo: 3,
  perUnit: {
    destroyer: 1,
    cruiser: 1,
    battleship: 1,
    submarine: 2,
    fighter: 2,
    'tactical-bomber': 2,
  },
}

export interface ConvoyZone {
  zone: number
  places: Place[]
  cap: number
}

export interface ConvoyRoll {
  zone: number
  dice: number[]
}

export interface ZoneLoss extends ConvoyZone {
  /** The sum of the dice that count, before any cap. */
  rolled: number
  lost: number
  /** Its places that also lose income in another zone. */
  shared: Place[]
}

export function isConvoyImmune({ convoys }: Ruleset, player: Id): boolean {
  return convoys?.immune.includes(player) ?? true
}

/** The zones in which the player has income to lose, so none for one who is immune. */
export function convoyZonesOf(state: State, player: Id): ConvoyZone[] {
  if (isConvoyImmune(state.rules, player)) return []
  const paying = state.places.filter(({ owner, value }) => owner === player && value > 0)
  return (state.rules.board?.seaZones ?? []).flatMap(({ id: zone, convoy }) => {
    const places = convoy ? paying.filter((place) => place.geography?.seaZones.includes(zone)) : []
    return places.length > 0 ? { zone, places, cap: sum(places, ({ value }) => value) } : []
  })
}

export function countsAgainstConvoy(die: number): boolean {
  return die <= CONVOY_DICE.countsUpTo
}

/**
 * What each zone costs, shared out among the places so that the total is greatest. This is a
 * maximum flow, found one point of income at a time. Where zones compete, the earlier one is paid.
 */
export function convoyLosses(
  zones: readonly ConvoyZone[],
  rolls: readonly ConvoyRoll[],
): ZoneLoss[] {
  /** For each place, the zone to which each of its lost points goes. */
  const takers = new Map<Id, ConvoyZone[]>()

  function takePoint(zone: ConvoyZone, tried: Set<Id>): boolean {
    return zone.places.some(({ id, value }) => {
      if (tried.has(id)) return false
      tried.add(id)
      const taken = takers.get(id) ?? []
      takers.set(id, taken)
      // A place with nothing left can still pay if one of its takers finds a point elsewhere.
      const point =
        taken.length + 1 <= value
          ? taken.length
          : taken.findIndex((other) => takePoint(other, tried))
      if (point >= 0) taken[point] = zone
      return point >= 0
    })
  }

  return zones
    .map((zone) => {
      const dice = rolls.find((roll) => roll.zone === zone.zone)?.dice ?? []
      const rolled = sum(dice.filter(countsAgainstConvoy), (die) => die)
      let lost = 0
      while (lost < rolled && takePoint(zone, new Set())) lost++
      return { ...zone, rolled, lost }
    })
    .map((loss) => ({
      ...loss,
      shared: loss.places.filter(({ id }) =>
        takers.get(id)?.some(({ zone }) => zone !== loss.zone),
      ),
    }))
}
