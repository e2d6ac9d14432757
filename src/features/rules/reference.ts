import { hasText, t } from '@/app/i18n'
import type { Ruleset } from '@/core/model/ruleset'
import { RULE_IDS, type RuleId } from '@/core/model/vocabulary'
import { CARDS, ORIGINS, type Topic } from './cards'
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
export function referenceFor(rules: Ruleset): RuleCardText[] {
  const figures = figuresOf(rules)
  return RULE_IDS.filter((id) => rules[CARDS[id].needs]).map((id) => ({
    id,
    topic: CARDS[id].topic,
    title: t(`cards.${id}.title`, figures),
    paragraphs: ORIGINS.filter((origin) => hasText(`cards.${id}.${origin}`)).map((origin) => ({
      origin,
      text: t(`cards.${id}.${origin}`, figures),
    })),
    table: tableFor(id, rules),
  }))
}
