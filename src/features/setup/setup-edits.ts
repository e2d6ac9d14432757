import { withVictoryCityTarget } from '@/core/endings/endings'
import { updateById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, PlayerSetup, Setup } from '@/core/model/setup'
import { sideOf, sidesOf } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { BLOCK_COLOURS, type Colour } from '@/core/model/vocabulary'
import { isVictoryCity } from '@/core/places/ownership'
import { defaultPlayer, homeCities } from '@/core/rulesets/block-campaign/standard'

// What the set-up screen can do to a set-up, and what can be wrong with one.

export const TEAMS: readonly Id[] = ['a', 'b', 'c', 'd']

export function addPlayer(rules: Ruleset, setup: Setup, id: Id): Setup {
  const { players, places } = setup
  const colour = BLOCK_COLOURS.find((each) => players.every((player) => player.colour !== each))
  const side = TEAMS.find((team) => players.every((player) => player.side !== team))
  if (!colour || !side) return setup
  const cities = (rules.places ? homeCities(id) : []).map((city) =>
    rules.buildings ? city : { ...city, buildings: [] },
  )
  return {
    ...setup,
    players: [...players, defaultPlayer(id, colour, side)],
    places: [...places, ...cities],
  }
}

/** Their armies leave with them, and so do the default cities that they hold and nobody has named. */
export function removePlayer(setup: Setup, id: Id): Setup {
  const players = setup.players.filter((player) => player.id !== id)
  const theirs = new Set(homeCities(id).map((city) => city.id))
  return {
    ...setup,
    armies: setup.armies?.filter(({ player }) => player !== id),
    players:
      players.length > 2
        ? players
        : players.map((player, seat) => ({ ...player, side: TEAMS[seat] ?? player.side })),
    places: setup.places
      .filter(
        ({ id: place, owner, name }) =>
          !theirs.has(place) || owner !== id || typeof name === 'string',
      )
      .map((place) => withoutPlayer(place, id)),
  }
}

function withoutPlayer(place: PlaceSetup, id: Id): PlaceSetup {
  const { name } = place
  const owner = place.owner === id ? null : place.owner
  return {
    ...place,
    name: typeof name !== 'string' && name.of === id ? { code: name.code } : name,
    owner,
    originalOwner: place.originalOwner === id ? owner : place.originalOwner,
  }
}

export function changePlayer(setup: Setup, id: Id, change: Partial<PlayerSetup>): Setup {
  const isNamedAnew = 'name' in change || 'playedBy' in change
  return {
    ...setup,
    players: updateById(setup.players, id, (player) => ({
      ...player,
      ...(isNamedAnew && { person: undefined }),
      ...change,
    })),
  }
}

/** Whoever had the colour gets the old one. A player still named after a colour is renamed. */
export function recolour(setup: Setup, player: PlayerSetup, colour: Colour): Setup {
  const paint = (each: PlayerSetup, to: Colour): PlayerSetup => ({
    ...each,
    colour: to,
    name: typeof each.name === 'string' ? each.name : { code: to },
  })
  const players = setup.players.map((each) => {
    if (each.id === player.id) return paint(each, colour)
    return each.colour === colour ? paint(each, player.colour) : each
  })
  return { ...setup, players }
}

export function moveUp(setup: Setup, player: PlayerSetup): Setup {
  const players = setup.players.filter(({ id }) => id !== player.id)
  players.splice(Math.max(0, setup.players.findIndex(({ id }) => id === player.id) - 1), 0, player)
  return { ...setup, players }
}

export function putPlace(setup: Setup, place: PlaceSetup): Setup {
  const places = setup.places.some(({ id }) => id === place.id)
    ? updateById(setup.places, place.id, () => place)
    : [...setup.places, place]
  return { ...setup, places }
}

export function removePlace(setup: Setup, id: Id): Setup {
  return { ...setup, places: setup.places.filter((place) => place.id !== id) }
}

function placesOf(setup: Setup, side: Id): PlaceSetup[] {
  return setup.places.filter((place) => sideOf(setup, place.owner) === side)
}

/** Such a side would have lost before the first turn. */
export function sidesWithoutCity(setup: Setup): Id[] {
  return sidesOf(setup).filter((side) => !placesOf(setup, side).some(({ kind }) => kind === 'city'))
}

/** A target of this many victory cities, or fewer, is met before the first turn. */
export function mostVictoryCities(rules: Ruleset, setup: Setup): number {
  const count = (side: Id): number =>
    placesOf(setup, side).filter((place) => isVictoryCity(rules, place)).length
  return Math.max(...sidesOf(setup).map(count))
}

/** One victory-city target for the teams that there now are; 0 for none. */
export function withCommonTarget(rules: Ruleset, setup: Setup, cities: number): Ruleset {
  return withVictoryCityTarget(withVictoryCityTarget(rules, TEAMS, 0), sidesOf(setup), cities)
}
