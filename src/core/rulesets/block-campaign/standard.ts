import type { Ruleset } from '../../model/ruleset'
import type { PlaceSetup, PlayerSetup, Setup, Standard } from '../../model/setup'
import type { Id } from '../../model/values'
import type { Colour } from '../../model/vocabulary'
import {
  BLOCK_TURNS,
  BLOCK_TYPES,
  BLOCKS,
  BUILDINGS,
  POOL,
  SPENDING_CAP,
  VERDICT,
} from '../common/sections'

export const BLOCK_CAMPAIGN = {
  id: 'block-campaign',
  turns: BLOCK_TURNS,
  treasury: { currency: 'pp', ...POOL },
  places: { kinds: ['city', 'town', 'site'] },
  buildings: BUILDINGS,
  production: { units: BLOCK_TYPES, spendingCap: SPENDING_CAP, placed: 'at-once' },
  blocks: BLOCKS,
  unitPoints: { ...VERDICT, pointLimit: 80, bonusPerCityValue: 4 },
  endings: [{ kind: 'last-city' }, { kind: 'last-round', round: 10 }],
} satisfies Ruleset

export const PLAYER_COUNT = { min: 2, max: 4 } as const

const STARTING_TREASURY = 10

const HOME_CITIES: ({ code: string } & Pick<PlaceSetup, 'value' | 'coast' | 'buildings'>)[] = [
  { code: 'capital', value: 3, coast: false, buildings: ['factory', 'air-base'] },
  { code: 'port', value: 2, coast: true, buildings: ['naval-base'] },
  { code: 'north-city', value: 2, coast: false, buildings: ['training-camp'] },
  { code: 'south-city', value: 2, coast: false, buildings: [] },
  { code: 'outpost', value: 1, coast: true, buildings: [] },
]

export function defaultPlayer(id: Id, colour: Colour, side: Id): PlayerSetup {
  return { id, name: { code: colour }, colour, side, treasury: STARTING_TREASURY }
}

export function homeCities(player: Id): PlaceSetup[] {
  return HOME_CITIES.map(({ code, ...city }) => ({
    id: `${player}-${code}`,
    name: { code, of: player },
    kind: 'city',
    owner: player,
    originalOwner: player,
    ...city,
  }))
}

export function defaultSetup(): Setup {
  const players = [defaultPlayer('p1', 'blue', 'a'), defaultPlayer('p2', 'red', 'b')]
  return { players, places: players.flatMap((player) => homeCities(player.id)) }
}

export function standard(): Standard {
  return { rules: BLOCK_CAMPAIGN, setup: defaultSetup() }
}
