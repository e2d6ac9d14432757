import { BLOCK_COLOURS } from './vocabulary'

const POWERS = ['germany', 'ussr', 'japan', 'usa', 'china', 'britain', 'italy', 'france']

/** Each has a text under `names` in the locale files, and one under `initials`. */
export const PLAYER_NAME_CODES: readonly string[] = [...BLOCK_COLOURS, ...POWERS]

/** The codes that any default name can have. Each has a text under `names` in the locale files. */
export const NAME_CODES: readonly string[] = [
  ...PLAYER_NAME_CODES,
  ...['capital', 'port', 'north-city', 'south-city', 'outpost', 'axis', 'allies', 'paper-list'],
]
