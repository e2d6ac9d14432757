import { settingsOf } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { RULE_IDS, type RuleId } from '@/core/model/vocabulary'
import type { Standard } from '@/core/rulesets/catalogue'
import { optionalTextIn, t } from '@/text/i18n'
import { exampleFigures } from './card-examples'
import { figuresOf } from './card-figures'
import { tableFor, type RuleTable } from './card-tables'
import { CARDS, hasCard, ORIGINS, TOPICS } from './cards'
import { facetsOf } from './rule-facets'

export type RuleCardText = {
  id: RuleId
  rules: Ruleset
  title: string
  paragraphs: { origin: (typeof ORIGINS)[number]; text: string }[]
  table?: RuleTable
  example: string
  hasSettings: boolean
  /** The words by which a search found it. */
  terms?: readonly string[]
}

export interface Section {
  heading: string
  cards: RuleCardText[]
  /** Cards that are offered by title after these. */
  related?: RuleCardText[]
}

/** The cards that apply under these rules, with these rules' numbers in them. */
export function referenceFor(rules: Ruleset, setup: Setup): RuleCardText[] {
  const figures = figuresOf(rules, setup)
  const facets = facetsOf(rules, setup).map((facet) => `${facet}.`)
  const settable = new Set(settingsOf(rules, setup).map(({ rule }) => rule))
  const textOf = (id: RuleId, part: string, values = figures): string =>
    ['', ...facets]
      .flatMap((facet) => optionalTextIn('cards.*', `${id}.${facet}${part}`, values) ?? [])
      .join(' ')

  return RULE_IDS.filter((id) => hasCard(rules, id)).map((id) => ({
    id,
    rules,
    title: t(`cards.${id}.title`),
    paragraphs: ORIGINS.map((origin) => ({ origin, text: textOf(id, origin) })).filter(
      ({ text }) => text,
    ),
    table: tableFor(id, rules, setup),
    example: textOf(id, 'example', { ...figures, ...exampleFigures(id, rules, setup) }),
    hasSettings: settable.has(id),
  }))
}

/** These cards, and those that only the other games have. */
export function withCardsOf(
  cards: readonly RuleCardText[],
  others: readonly Standard[],
): RuleCardText[] {
  const all = [...cards, ...others.flatMap(({ rules, setup }) => referenceFor(rules, setup))]
  return all.filter((card) => all.find(({ id }) => id === card.id) === card)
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
