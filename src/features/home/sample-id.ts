import type { Id } from '@/core/model/values'
import { RULESET_IDS, type RulesetId } from '@/core/model/vocabulary'

// A sample is a game like any other, known by the start of its id.

export function sampleId(ruleset: RulesetId, unique = ''): Id {
  return `sample-${ruleset}-${unique}`
}

export function sampleOf({ gameId }: { gameId: Id }): RulesetId | undefined {
  return RULESET_IDS.find((ruleset) => gameId.startsWith(sampleId(ruleset)))
}
