import { atWar, sideOf, type Place, type Player, type State } from '../model/state'
import { defenderOf, isFriendly, isVictoryCity, neutralityOf, welcomes } from '../places/ownership'
import { distancesFrom, reachFor, REACHES, type Reach } from '../places/reach'

export interface Target {
  place: Place
  reach: Reach
}

/** The places that a player could take or bomb, the likeliest first. */
export function targetsFor(state: State, player: Player): Target[] {
  const reachOf = reachFor(state, player)
  const distances = distancesFrom(state, player)

  /** Lower is likelier, and earlier entries count first. */
  function rank({ place, reach }: Target): number[] {
    const defender = defenderOf(place)
    const startsWar = state.rules.wars && defender && !atWar(state, player.id, defender)
    return [
      REACHES.indexOf(reach),
      distances.get(place.id) ?? state.places.length,
      Number(Boolean(startsWar) && !welcomes(place, player)),
      Number(sideOf(state, place.originalOwner) !== player.side),
      Number(!isVictoryCity(place)),
      -place.value,
    ]
  }

  return state.places
    .filter(
      (place) => !isFriendly(state, place, player) && neutralityOf(place)?.kind !== 'impassable',
    )
    .map((place) => ({ place, reach: reachOf(place) }))
    .map((target) => ({ target, rank: rank(target) }))
    .sort((a, b) => a.rank.map((each, index) => each - (b.rank[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ target }) => target)
}
