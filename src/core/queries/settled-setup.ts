import { unpaidGrants } from '../economy/grants'
import { claimedBefore } from '../economy/objectives'
import { applyAll } from '../model/apply'
import { openingState } from '../model/opening-state'
import type { Ruleset } from '../model/ruleset'
import type { Setup } from '../model/setup'
import { isAtPeace } from '../wars/wars'
import { victoryEffects } from './victory'

/** The set-up with what follows from it before the first entry: rewards paid, and a game won. */
export function settledSetup(rules: Ruleset, setup: Setup): Setup {
  const plain = { ...setup, claimed: undefined, claims: undefined, victory: undefined }
  const opening = openingState(rules, plain)
  const { claims, victory } = applyAll(opening, victoryEffects(opening))
  return {
    ...plain,
    claimed: setup.start && [
      ...claimedBefore(opening),
      ...unpaidGrants(opening)
        .filter(({ player }) => !isAtPeace(opening, player))
        .map(({ id }) => id),
    ],
    claims: claims.length > 0 ? [...claims] : undefined,
    victory: victory ?? undefined,
  }
}
