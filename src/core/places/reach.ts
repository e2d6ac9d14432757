import { buildingType } from '../model/buildings'
import { isSamePower } from '../model/powers'
import { sideOf, type Place, type Player, type State } from '../model/state'
import type { Id } from '../model/values'
import { statusOf } from './buildings'
import { isFriendly, neutralityOf } from './ownership'

export const REACHES = ['bordering', 'within-reach', 'distant', 'strict'] as const
export type Reach = (typeof REACHES)[number]

function placesOfPower(state: State, player: Player): Place[] {
  return state.places.filter(({ owner }) => isSamePower(state, owner, player.id))
}

function neighboursOf(places: readonly Place[]): Set<Id> {
  return new Set(places.flatMap((place) => place.geography?.neighbours ?? []))
}

/** The sea zones that a transport could sail to from the places' coasts. */
function watersOff({ rules }: State, places: readonly Place[]): Set<number> {
  const { board, buildings } = rules
  if (!board) return new Set()
  const links = new Map(board.seaZones.map((zone) => [zone.id, zone.neighbours]))
  return new Set(
    places.flatMap((place) => {
      const hasPort = place.buildings.some(
        (each) =>
          buildings &&
          buildingType(buildings, each.kind).extendsRange === 'sea' &&
          statusOf(buildings, each) === 'functional',
      )
      const range = board.landingRange + (hasPort ? (buildings?.rangeBonus ?? 0) : 0)
      let zones = place.geography?.seaZones ?? []
      for (let move = 0; move < range; move++) {
        zones = [...new Set([...zones, ...zones.flatMap((zone) => links.get(zone) ?? [])])]
      }
      return zones
    }),
  )
}

/** How near each place is to the player. The app knows no pieces, so it goes by land held. */
export function reachFor(state: State, player: Player): (place: Place) => Reach {
  const own = placesOfPower(state, player)
  const bordering = neighboursOf(own)
  const nextToAllies = neighboursOf(
    state.places.filter((place) => isFriendly(state, place, player)),
  )
  const waters = watersOff(state, own)
  return (place) => {
    if (neutralityOf(place)?.kind === 'strict') return 'strict'
    if (bordering.has(place.id)) return 'bordering'
    const landing = place.geography?.seaZones.some((zone) => waters.has(zone))
    return landing || nextToAllies.has(place.id) ? 'within-reach' : 'distant'
  }
}

/** The player's places that touch another side's, and those that they touch. */
export function frontOf(state: State, player: Player): Place[] {
  const own = placesOfPower(state, player)
  const hostile = state.places.filter(({ owner }) => owner && sideOf(state, owner) !== player.side)
  const [nextToOwn, nextToHostile] = [neighboursOf(own), neighboursOf(hostile)]
  return [
    ...own.filter(({ id }) => nextToHostile.has(id)),
    ...hostile.filter(({ id }) => nextToOwn.has(id)),
  ]
}

/** How many moves over land or sea each place is from the player's nearest. */
export function distancesFrom(state: State, player: Player): Map<Id | number, number> {
  const { places, rules } = state
  const links = new Map<Id | number, (Id | number)[]>(
    rules.board?.seaZones.map(({ id, neighbours }) => [id, [...neighbours]]),
  )
  for (const { id, geography } of places) {
    links.set(id, [...(geography?.neighbours ?? []), ...(geography?.seaZones ?? [])])
    geography?.seaZones.forEach((zone) => links.get(zone)?.push(id))
  }
  const distances = new Map<Id | number, number>(
    placesOfPower(state, player).map(({ id }) => [id, 0]),
  )
  // A map yields the entries added while it is walked, which makes this a breadth-first search.
  for (const [area, distance] of distances) {
    for (const next of links.get(area) ?? [])
      if (!distances.has(next)) distances.set(next, distance + 1)
  }
  return distances
}
