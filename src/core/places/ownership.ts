import type { Neutrality } from '../model/board'
import { buildingType } from '../model/buildings'
import { objection, type Objection } from '../model/decision'
import { findById } from '../model/lists'
import { economiesOf, isSamePower } from '../model/powers'
import type { Ruleset } from '../model/ruleset'
import type { PlaceSetup } from '../model/setup'
import { sideOf, type Place, type Player, type State } from '../model/state'
import type { Id } from '../model/values'
import { governedFrom, hasLostCapital } from '../powers/capitals'

export function heldSinceTurnBegan(place: Place, player: Player): boolean {
  return place.owner === player.id && place.heldSince < player.latestTurn.began
}

export function holdingObjections(place: Place, player: Player): Objection[] {
  return heldSinceTurnBegan(place, player)
    ? []
    : [
        objection('not-held', 'holding', {
          place: place.id,
          ...(player.partOf && { player: player.id }),
        }),
      ]
}

/** Land of the player's side, or a neutral of that side that only some of its other powers may take. */
export function isFriendly(state: State, place: Place, player: Player): boolean {
  const neutrality = neutralityOf(place)
  const leansOurWay = neutrality?.kind === 'friendly' && neutrality.side === player.side
  return sideOf(state, place.owner) === player.side || (leansOurWay && !welcomes(place, player))
}

/** A place's owner pays for everything there, if it is one of the player's economies. */
export function payerIn(state: State, place: Place, player: Player): Player {
  return findById(economiesOf(state, player), place.owner) ?? player
}

/** Whether one of the player's economies has held the place for long enough to build or repair there. */
export function mayWorkIn(state: State, place: Place, player: Player): boolean {
  return heldSinceTurnBegan(place, payerIn(state, place, player))
}

/** Once taken, a neutral is an ordinary place. */
export function neutralityOf(place: Place | PlaceSetup): Neutrality | undefined {
  return place.owner === null ? place.geography?.neutrality : undefined
}

/** A friendly neutral is entered in peace. */
export function welcomes(place: Place, player: Player): boolean {
  const neutrality = neutralityOf(place)
  return (
    neutrality?.kind === 'friendly' &&
    neutrality.side === player.side &&
    (neutrality.onlyFor?.includes(player.partOf ?? player.id) ?? true)
  )
}

/** Who an attack on the place is an attack on. */
export function defenderOf(place: Place): Id | null {
  const neutrality = neutralityOf(place)
  return place.owner ?? (neutrality?.kind === 'friendly' ? (neutrality.protector ?? null) : null)
}

/**
 * A liberated place goes back to its original owner, unless that is another power whose capital is
 * lost. What the captor keeps goes to its economy in that half of the board.
 */
export function ownerAfterCapture(state: State, place: Place, captor: Player): Id {
  const original = findById(state.players, place.originalOwner)
  const returns =
    original?.side === captor.side &&
    (isSamePower(state, original.id, captor.id) ||
      !hasLostCapital(state, original) ||
      governedFrom(state.rules, place.id) === original.id)
  if (returns) return original.id
  const local = economiesOf(state, captor).find(
    ({ half }) => half && half === place.geography?.half,
  )
  return (local ?? captor).id
}

export function isVictoryCity(
  rules: Ruleset,
  { kind, buildings, geography }: Place | PlaceSetup,
): boolean {
  const kinds = buildings.map((each) => (typeof each === 'string' ? each : each.kind))
  const isBuiltUp = kinds.some((each) => buildingType(rules.buildings, each).makesVictoryCity)
  return !!geography?.isVictoryCity || ((kind === 'city' || kind === 'territory') && isBuiltUp)
}

export function citiesOf(state: State, side: Id): Place[] {
  return state.places.filter(
    (place) => place.kind === 'city' && sideOf(state, place.owner) === side,
  )
}

export function victoryCitiesOf(state: State, side: Id): Place[] {
  return state.places.filter(
    (place) => sideOf(state, place.owner) === side && isVictoryCity(state.rules, place),
  )
}

/** Those of its conquests that another side, and not nobody, started with. */
export function enemyCitiesOf(state: State, side: Id): Place[] {
  return conquestsOf(state, side).filter(({ originalOwner }) => originalOwner !== null)
}

/** The cities that a side holds now and did not start with. */
export function conquestsOf(state: State, side: Id): Place[] {
  return citiesOf(state, side).filter((city) => sideOf(state, city.originalOwner) !== side)
}

/** The place is the player's power's, but they may build and repair there only from their next turn. */
export function mustWaitIn(state: State, place: Place, player: Player): boolean {
  return isSamePower(state, place.owner, player.id) && !mayWorkIn(state, place, player)
}
