import type { Ruleset } from '../model/ruleset'
import type { Setup } from '../model/setup'
import type { RulesetId } from '../model/vocabulary'
import { BLOCK_CAMPAIGN, defaultSetup } from './block-campaign'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from './unit-points'
import { defaultScenario, VICTORY } from './victory'

/** A ruleset's standard game. */
export interface Standard {
  rules: Ruleset
  setup: Setup
}

/** The board is loaded only with its own ruleset. */
export const STANDARDS: Record<RulesetId, () => Promise<Standard>> = {
  'block-campaign': async () => ({ rules: BLOCK_CAMPAIGN, setup: defaultSetup() }),
  victory: async () => ({ rules: VICTORY, setup: defaultScenario() }),
  'global-1940': async () => {
    const { GLOBAL_1940, GLOBAL_1940_SETUP } = await import('./global-1940')
    return { rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP }
  },
  'unit-points': async () => ({ rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP }),
}
