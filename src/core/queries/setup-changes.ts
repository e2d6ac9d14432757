import type { War } from '../model/board'
import { buildingType } from '../model/buildings'
import { openingState } from '../model/opening-state'
import type { Ruleset } from '../model/ruleset'
import type { PlaceSetup, Setup } from '../model/setup'
import { sideOf, type State } from '../model/state'
import type { Id } from '../model/values'
import type { BuildingKind } from '../model/vocabulary'
import { isAtPeace } from '../wars/wars'
import { mobilisationEffects } from './mobilisation'

// What the rules would have done to a position that the players copy from their table.

function resized(
  rules: Ruleset,
  place: PlaceSetup,
  kindOf: (old: BuildingKind) => BuildingKind,
): PlaceSetup {
  const damage = place.damage?.map(({ building, points }) => ({
    building: kindOf(building),
    points: Math.min(points, buildingType(rules.buildings, kindOf(building)).maxDamage),
  }))
  return { ...place, buildings: place.buildings.map(kindOf), ...(damage && { damage }) }
}

function downgraded(rules: Ruleset, place: PlaceSetup): PlaceSetup {
  return resized(rules, place, (kind) => buildingType(rules.buildings, kind).capturedAs ?? kind)
}

/** A place that changes sides has been captured. */
export function withHolder(
  rules: Ruleset,
  table: Setup | State,
  place: PlaceSetup,
  owner: Id | null,
): PlaceSetup {
  const isCaptured = place.owner && owner && sideOf(table, place.owner) !== sideOf(table, owner)
  return { ...(isCaptured ? downgraded(rules, place) : place), owner }
}

/** A power that goes to war mobilises, and one that is put back at peace has not. */
export function withWars(rules: Ruleset, setup: Setup, wars: War[]): Setup {
  const upgrades = mobilisationEffects(setup.wars ?? [], openingState(rules, { ...setup, wars }))
  const { player = '', places = [] } = rules.wars?.mobilisation ?? {}
  const standsDown = !isAtPeace({ wars: setup.wars ?? [] }, player) && isAtPeace({ wars }, player)
  const changed = setup.places.map((place) => {
    const upgrade = upgrades.find((each) => each.place === place.id)
    if (upgrade)
      return resized(rules, place, (kind) => (kind === upgrade.building ? upgrade.into : kind))
    return standsDown && places.includes(place.id) ? downgraded(rules, place) : place
  })
  return { ...setup, wars, places: changed }
}
