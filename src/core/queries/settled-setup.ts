import { claimedBefore } from '../economy/objectives'
import { applyAll, openingState } from '../model/apply'
import type { Ruleset } from '../model/ruleset'
import type { Setup } from '../model/setup'
import { victoryEffects } from './victory'

/** The set-up with what follows from it before the first entry: objectives paid, and a game won. */
export function settledSetup(rules: Ruleset, setup: Setup): Setup {
  const plain = { ...setup, claimed: undefined, claim: undefined, victory: undefined }
  const opening = openingState(rules, plain)
  const { claim, victory } = applyAll(opening, victoryEffects(opening))
  return {
    ...plain,
    claimed: setup.start && claimedBefore(opening),
    claim: claim ?? undefined,
    victory: victory ?? undefined,
  }
}
