import { BLOCK_COLOURS } from './vocabulary'

/** Each is the id of a player of the 1940 games, and has a roundel. */
export const POWERS: readonly string[] = [
  'germany',
  'ussr',
  'japan',
  'usa',
  'china',
  'britain',
  'italy',
  'anzac',
  'france',
  'uk-pacific',
]

/** Each has a text under `names` in the locale files. */
export const PLAYER_NAME_CODES: readonly string[] = [...BLOCK_COLOURS, ...POWERS, 'uk-europe']

/** The codes that any default name can have. Each has a text under `names` in the locale files. */
export const NAME_CODES: readonly string[] = [
  ...PLAYER_NAME_CODES,
  ...['capital', 'port', 'north-city', 'south-city', 'outpost', 'axis', 'allies', 'paper-list'],
]
