import type { Id } from '@/core/model/values'
import type { RulesetId } from '@/core/model/vocabulary'
import { RULESET_IDS } from '@/core/rulesets/manifests'

// A sample is a game like any other, known by the start of its id.

export function sampleId(ruleset: RulesetId, unique = ''): Id {
  return `sample-${ruleset}-${unique}`
}

/** One ruleset's id may begin with another's. */
export function sampleOf({ gameId }: { gameId: Id }): RulesetId | undefined {
  return RULESET_IDS.filter((ruleset) => gameId.startsWith(sampleId(ruleset))).sort(
    (a, b) => b.length - a.length,
  )[0]
}
