import { settingsOf } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { RULE_IDS, type RuleId } from '@/core/model/vocabulary'
import { optionalTextIn, t } from '@/text/i18n'
import { exampleFigures } from './card-examples'
import { figuresOf } from './card-figures'
import { listsFor, type RuleList } from './card-lists'
import { tableFor, type RuleTable } from './card-tables'
import { CARDS, hasCard, ORIGINS, TOPICS, type Origin } from './cards'
import { facetsOf } from './rule-facets'

export interface Line {
  origin: Origin
  text: string
}

export type RuleCardText = {
  id: RuleId
  rules: Ruleset
  title: string
  /** The rule in one line. Its figure, or its few words that matter, stand in [brackets]. */
  answer: Line
  details: Line[]
  table?: RuleTable
  lists: RuleList[]
  example: string
  hasSettings: boolean
}

export interface Section {
  heading: string
  cards: RuleCardText[]
}

/** The cards that apply under these rules, with these rules' numbers in them. */
export function referenceFor(rules: Ruleset, setup: Setup): RuleCardText[] {
  const figures = figuresOf(rules, setup)
  const facets = facetsOf(rules, setup).map((facet) => `${facet}.`)
  const settable = new Set(settingsOf(rules, setup).map(({ rule }) => rule))
  const textsOf = (id: RuleId, part: string, values = figures): string[] =>
    ['', ...facets].flatMap(
      (facet) => optionalTextIn('cards.*', `${id}.${facet}${part}`, values)?.split('\n') ?? [],
    )
  const linesOf = (id: RuleId, prefix: string): Line[] =>
    ORIGINS.flatMap((origin) =>
      textsOf(id, prefix + origin).flatMap((text) => (text ? { origin, text } : [])),
    )

  return RULE_IDS.filter((id) => hasCard({ rules, setup }, id)).flatMap((id) => {
    // Where several answers hold, as with two ways to win, the first leads.
    const [answer, ...details] = [...linesOf(id, 'answer.'), ...linesOf(id, '')]
    if (!answer) return []
    return {
      id,
      rules,
      title: textsOf(id, 'title').at(-1) ?? id,
      answer,
      details,
      table: tableFor(id, rules, setup),
      lists: listsFor(id, rules, setup),
      example: textsOf(id, 'example', { ...figures, ...exampleFigures(id, rules, setup) }).join(
        ' ',
      ),
      hasSettings: settable.has(id),
    }
  })
}

/** A line in runs, every second of which stood in brackets. */
export function runsOf(text: string): string[] {
  return text.split(/\[([^[\]]*)\]/)
}

export function unbracketed(text: string): string {
  return runsOf(text).join('')
}

/** The cards that this one names, then those that name it. */
export function relatedTo({ id }: RuleCardText, cards: readonly RuleCardText[]): RuleCardText[] {
  const named = (CARDS[id].see ?? []).flatMap((each) => cards.filter((card) => card.id === each))
  return [...new Set([...named, ...cards.filter((card) => CARDS[card.id].see?.includes(id))])]
}

export function byTopic(cards: readonly RuleCardText[]): Section[] {
  return TOPICS.map((topic) => ({
    heading: t(`reference.topics.${topic}`),
    cards: cards.filter(({ id }) => CARDS[id].topic === topic),
  })).filter((section) => section.cards.length > 0)
}

/** The card that was asked for with those that go with it, the pinned ones, then the rest. */
export function sectionsOf(
  cards: readonly RuleCardText[],
  asked: string,
  pins: readonly string[],
): Section[] {
  const named = (ids: readonly string[]): RuleCardText[] =>
    ids.flatMap((id) => cards.filter((card) => card.id === id))
  const first = named([asked]).flatMap((card) => [card, ...named(CARDS[card.id].see ?? [])])
  const pinned = named(pins).filter((card) => !first.includes(card))
  return [
    { heading: t('reference.here'), cards: first },
    { heading: t('reference.pinned'), cards: pinned },
    ...byTopic(cards.filter((card) => !first.includes(card) && !pinned.includes(card))),
  ].filter((section) => section.cards.length > 0)
}
