import { hasText, t } from '@/app/i18n'
import { namesIn } from '@/app/words/names'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { RULE_IDS, type RuleId } from '@/core/model/vocabulary'
import { CARDS, hasCard, ORIGINS, type Topic } from './cards'
import { facetsOf } from './facets'
import { figuresOf } from './figures'
import { tableFor, type RuleTable } from './tables'

export interface RuleCardText {
  id: RuleId
  topic: Topic
  title: string
  paragraphs: { origin: (typeof ORIGINS)[number]; text: string }[]
  table?: RuleTable
}

/** The cards that apply under these rules, with these rules' numbers in them. */
export function referenceFor(rules: Ruleset, setup: Setup): RuleCardText[] {
  const figures = figuresOf(rules, setup)
  const facets = facetsOf(rules, setup).map((facet) => `${facet}.`)
  const textOf = (id: RuleId, origin: string): string =>
    ['', ...facets]
      .map((facet) => `cards.${id}.${facet}${origin}`)
      .filter(hasText)
      .map((key) => t(key, figures))
      .join(' ')

  return RULE_IDS.filter((id) => hasCard(rules, id)).map((id) => ({
    id,
    topic: CARDS[id].topic,
    title: t(`cards.${id}.title`),
    paragraphs: ORIGINS.map((origin) => ({ origin, text: textOf(id, origin) })).filter(
      ({ text }) => text,
    ),
    table: tableFor(id, rules, namesIn(setup)),
  }))
}
