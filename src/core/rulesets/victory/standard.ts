import type { Ruleset } from '../../model/ruleset'
import type { Setup, Standard } from '../../model/setup'
import { defaultSetup } from '../block-campaign/standard'
import { BLOCK_TURNS, BLOCK_TYPES, BLOCKS, POOL } from '../common/sections'

export const VICTORY = {
  id: 'victory',
  turns: BLOCK_TURNS,
  treasury: { currency: 'pp', ...POOL },
  places: { kinds: ['city', 'town', 'site'] },
  production: { units: BLOCK_TYPES, placed: 'at-once' },
  blocks: BLOCKS,
  endings: [{ kind: 'last-round', round: 10 }, { kind: 'running-total' }],
} satisfies Ruleset

/** The Block campaign's cities, with nothing built in them. */
export function defaultScenario(): Setup {
  const { players, places } = defaultSetup()
  return { players, places: places.map((place) => ({ ...place, buildings: [] })) }
}

export function standard(): Standard {
  return { rules: VICTORY, setup: defaultScenario() }
}
