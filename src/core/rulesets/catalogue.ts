import type { Ruleset } from '../model/ruleset'
import type { Setup } from '../model/setup'
import type { RulesetId } from '../model/vocabulary'

/** A ruleset's standard game. */
export interface Standard {
  rules: Ruleset
  setup: Setup
}

/** Each is loaded on demand, so that a board comes only with its own ruleset. */
export const STANDARDS: Record<RulesetId, () => Promise<Standard>> = {
  'block-campaign': async () => {
    const { BLOCK_CAMPAIGN, defaultSetup } = await import('./block-campaign')
    return { rules: BLOCK_CAMPAIGN, setup: defaultSetup() }
  },
  victory: async () => {
    const { defaultScenario, VICTORY } = await import('./victory')
    return { rules: VICTORY, setup: defaultScenario() }
  },
  'global-1940': async () => {
    const { GLOBAL_1940, GLOBAL_1940_SETUP } = await import('./global-1940')
    return { rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP }
  },
  'unit-points': async () => {
    const { UNIT_POINTS, UNIT_POINTS_SETUP } = await import('./unit-points')
    return { rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP }
  },
}
