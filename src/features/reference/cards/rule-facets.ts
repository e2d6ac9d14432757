import { endingOf, lastRound } from '@/core/endings/endings'
import { settingsOf } from '@/core/house-rules/settings'
import { SECTIONS, type Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'

/** What is so of these rules, in the words under which a card keeps the sentences that depend on it. */
export function facetsOf(rules: Ruleset, setup: Setup): string[] {
  const choices = settingsOf(rules, setup).flatMap(({ id, input, read }) =>
    input.kind === 'choice' || input.kind === 'switch' ? `${id}-${read(rules)}` : [],
  )
  const { blocks, endings = [], unitPoints } = rules
  const isTimedRace = !unitPoints && blocks && lastRound(rules) && !endingOf(rules, 'running-total')
  return [
    ...SECTIONS.filter((section) => rules[section]),
    ...(blocks ? [unitPoints ? 'campaign' : 'scenario'] : []),
    ...endings.map(({ kind }) => `ends-${kind}`),
    ...(isTimedRace ? ['timed-race'] : []),
    ...(rules.buildings?.capture.lootLimit ? ['looting'] : []),
    ...choices,
  ]
}
