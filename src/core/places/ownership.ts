import type { Neutrality } from '../model/board'
import { objection, type Objection } from '../model/decision'
import type { PlaceSetup } from '../model/setup'
import { sideOf, type Place, type Player, type State } from '../model/state'
import type { Id } from '../model/values'

export function heldSinceTurnBegan(place: Place, player: Player): boolean {
  return place.owner === player.id && place.heldSince < player.latestTurn.began
}

export function holdingObjections(place: Place, player: Player): Objection[] {
  return heldSinceTurnBegan(place, player)
    ? []
    : [objection('not-held', 'holding', { place: place.id })]
}

export function isFriendly(state: State, place: Place, player: Player): boolean {
  return sideOf(state, place.owner) === player.side
}

/** Once taken, a neutral is an ordinary place. */
export function neutralityOf(place: Place | PlaceSetup): Neutrality | undefined {
  return place.owner === null ? place.geography?.neutrality : undefined
}

/** A friendly neutral is entered in peace. */
export function welcomes(place: Place, player: Player): boolean {
  const neutrality = neutralityOf(place)
  return neutrality?.kind === 'friendly' && neutrality.side === player.side
}

/** Who an attack on the place is an attack on. */
export function defenderOf(place: Place): Id | null {
  const neutrality = neutralityOf(place)
  return place.owner ?? (neutrality?.kind === 'friendly' ? (neutrality.protector ?? null) : null)
}

/** A liberated place goes back to its original owner. */
export function ownerAfterCapture(state: State, place: Place, captor: Player): Id {
  const { originalOwner } = place
  return originalOwner !== null && sideOf(state, originalOwner) === captor.side
    ? originalOwner
    : captor.id
}

export function isVictoryCity({ kind, buildings }: Place | PlaceSetup): boolean {
  const kinds = buildings.map((each) => (typeof each === 'string' ? each : each.kind))
  return (kind === 'city' || kind === 'territory') && kinds.includes('factory')
}

export function citiesOf(state: State, side: Id): Place[] {
  return state.places.filter(
    (place) => place.kind === 'city' && sideOf(state, place.owner) === side,
  )
}

export function victoryCitiesOf(state: State, side: Id): Place[] {
  return state.places.filter((place) => sideOf(state, place.owner) === side && isVictoryCity(place))
}

/** Those of its conquests that another side, and not nobody, started with. */
export function enemyCitiesOf(state: State, side: Id): Place[] {
  return conquestsOf(state, side).filter(({ originalOwner }) => originalOwner !== null)
}

/** The cities that a side holds now and did not start with. */
export function conquestsOf(state: State, side: Id): Place[] {
  return citiesOf(state, side).filter((city) => sideOf(state, city.originalOwner) !== side)
}
