import type { BuildingRules } from '../model/ruleset'
import { buildingIn, type Place, type Player, type State } from '../model/state'
import type { BuildingKind } from '../model/vocabulary'
import { slotsOf } from '../places/buildings'
import { heldSinceTurnBegan } from '../places/ownership'
import { canRaiseIn, levyOf } from '../production/levy'
import { NO_SLOT_LIMIT, type Site } from '../production/site'

export function mayBuildIn(state: State, place: Place, player: Player): boolean {
  return levyOf(state, player) ? place.owner === player.id : heldSinceTurnBegan(place, player)
}

/** The room in each place as the player's turn began: factories first, the richest of them first. */
export function sitesOf(
  state: State,
  rules: BuildingRules,
  player: Player,
  places: readonly Place[],
): Site[] {
  const levy = levyOf(state, player)
  const hasFactory = (place: Place): number => Number(buildingIn(place, 'factory') !== undefined)
  return [...places]
    .sort((a, b) => hasFactory(b) - hasFactory(a) || b.value - a.value)
    .map((place) => {
      const slots = (kind: BuildingKind): number => {
        if (levy) return kind === 'factory' && canRaiseIn(place, player) ? NO_SLOT_LIMIT : 0
        const building = buildingIn(place, kind)
        return building && building.builtIn < player.latestTurn.began ? slotsOf(rules, building) : 0
      }
      return {
        place: place.id,
        coast: place.coast,
        factorySlots: slots('factory'),
        facilitySlots: {
          'training-camp': slots('training-camp'),
          'naval-base': slots('naval-base'),
          'air-base': slots('air-base'),
        },
        budget: state.rules.production?.spendingCap ?? Infinity,
      }
    })
}
