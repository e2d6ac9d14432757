import { isSamePower } from '../model/powers'
import { sideOf, standingBuildings, type Place, type Player, type State } from '../model/state'
import type { Id } from '../model/values'
import { defenderOf, isFriendly, isVictoryCity, neutralityOf, welcomes } from '../places/ownership'
import { distancesFrom, reachFor, REACHES, type Reach } from '../places/reach'
import { isOutOfRange } from '../production/levy'
import { powersAtWar } from '../wars/wars'

export interface Target {
  place: Place
  reach: Reach
}

function isClosedTo(state: State, place: Place, player: Player): boolean {
  return (
    isFriendly(state, place, player) ||
    neutralityOf(place)?.kind === 'impassable' ||
    isOutOfRange(state, place, player)
  )
}

/** The places that a player could take or bomb, the likeliest first. */
export function targetsFor(state: State, player: Player): Target[] {
  const reachOf = reachFor(state, player)
  const distances = distancesFrom(state, player)

  /** Lower is likelier, and earlier entries count first. */
  function rank({ place, reach }: Target): number[] {
    const defender = defenderOf(place)
    const startsWar = state.rules.wars && defender && !powersAtWar(state, player.id, defender)
    return [
      REACHES.indexOf(reach),
      distances.get(place.id) ?? state.places.length,
      Number(Boolean(startsWar) && !welcomes(place, player)),
      Number(sideOf(state, place.originalOwner) !== player.side),
      Number(!isVictoryCity(state.rules, place)),
      -place.value,
    ]
  }

  return state.places
    .filter((place) => !isClosedTo(state, place, player))
    .map((place) => ({ place, reach: reachOf(place) }))
    .map((target) => ({ target, rank: rank(target) }))
    .sort((a, b) => a.rank.map((each, index) => each - (b.rank[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ target }) => target)
}

const REACH_WEIGHTS: Record<Reach, number> = {
  bordering: 6,
  'within-reach': 1,
  distant: 0.05,
  strict: 0,
}

/** How much each place belongs in a first look at the player's front. */
export function frontWeights(state: State, player: Player): Map<Id, number> {
  const reachOf = reachFor(state, player)
  function weightOf(place: Place): number {
    if (isSamePower(state, place.owner, player.id))
      return place.heldSince === state.turn.serial ? 12 : 0.3
    if (isClosedTo(state, place, player)) return 0
    const defender = defenderOf(place)
    const isOpen = welcomes(place, player) || (defender && powersAtWar(state, player.id, defender))
    return REACH_WEIGHTS[reachOf(place)] * (isOpen ? 3 : 1)
  }
  return new Map(state.places.map((place) => [place.id, weightOf(place) * (1 + place.value / 4)]))
}

/** The same for a bombing raid, which flies over land and sea alike. */
export function raidWeights(state: State, player: Player): Map<Id, number> {
  const distances = distancesFrom(state, player)
  return new Map(
    targetsFor(state, player).map(({ place }) => {
      const isEnemy = place.owner !== null && powersAtWar(state, player.id, place.owner)
      const worth = standingBuildings(place).length * (1 + place.value) * (isEnemy ? 4 : 1)
      return [place.id, worth / (distances.get(place.id) ?? Infinity) ** 2]
    }),
  )
}
