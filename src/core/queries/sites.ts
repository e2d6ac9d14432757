import { buildingType, isIndustry, type BuildingRules } from '../model/buildings'
import {
  buildingIn,
  ownerAsTurnBegan,
  sideOf,
  type Building,
  type Place,
  type Player,
  type State,
} from '../model/state'
import { industryIn, slotsOf } from '../places/buildings'
import { heldSinceTurnBegan } from '../places/ownership'
import { canRaiseIn, levyOf } from '../production/levy'
import { NO_SLOT_LIMIT, type Site } from '../production/site'

/** What was paid for in a place stands when it goes back to a friend whose capital is freed. */
function isHandedBack(state: State, place: Place, player: Player): boolean {
  return (
    player.latestTurn.produced.some((item) => item.place === place.id) &&
    place.owner !== player.id &&
    sideOf(state, place.owner) === player.side &&
    ownerAsTurnBegan(place, player) === player.id
  )
}

export function mayBuildIn(state: State, place: Place, player: Player): boolean {
  if (levyOf(state, player)) return place.owner === player.id
  return heldSinceTurnBegan(place, player) || isHandedBack(state, place, player)
}

/** A new building builds nothing in its first turn, and an upgraded one what it did before. */
function slotsThisTurn(rules: BuildingRules, building: Building, { latestTurn }: Player): number {
  const { builtIn, former, kind } = building
  if (builtIn >= latestTurn.began) return 0
  return slotsOf(rules, {
    ...building,
    kind: former && former.until >= latestTurn.began ? former.kind : kind,
  })
}

/** The room in each place as the player's turn began: industry first, the greatest and richest of it first. */
export function sitesOf(
  state: State,
  rules: BuildingRules,
  player: Player,
  places: readonly Place[],
): Site[] {
  const levy = levyOf(state, player)
  const sizeOf = (place: Place): number => {
    const industry = industryIn(rules, place)
    return industry ? buildingType(rules, industry.kind).slots : 0
  }
  return [...places]
    .sort((a, b) => sizeOf(b) - sizeOf(a) || b.value - a.value)
    .map((place) => {
      const slots = (building?: Building): number =>
        building && !levy ? slotsThisTurn(rules, building, player) : 0
      const facilities = rules.types.filter((type) => !isIndustry(type))
      return {
        place: place.id,
        coast: place.coast,
        industry: industryIn(rules, place)?.kind,
        factorySlots:
          levy && canRaiseIn(place, player) ? NO_SLOT_LIMIT : slots(industryIn(rules, place)),
        facilitySlots: Object.fromEntries(
          facilities.map(({ id }) => [id, slots(buildingIn(place, id))]),
        ),
        budget: state.rules.production?.spendingCap ?? Infinity,
      }
    })
}
