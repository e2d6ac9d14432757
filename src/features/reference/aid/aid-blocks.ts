import { t } from '@/text/i18n'
import type { RuleList } from '../cards/card-lists'
import type { RuleTable } from '../cards/card-tables'
import { byTopic, type Line, type RuleCardText } from '../cards/card-texts'
import { CARDS, type Origin } from '../cards/cards'

/** A paragraph of the aid. The second side begins at one of these. */
export interface AidBlock {
  heading?: string
  title: string
  lines: Line[]
  table?: RuleTable
}

function isOnAid({ id, rules }: RuleCardText): boolean {
  const { offAid, isInPlay } = CARDS[id]
  return offAid !== 'card' && (isInPlay?.(rules) ?? true)
}

/** The details, those first that a full page can least spare: each card's first, and our rulings last. */
export function detailsByNeed(cards: readonly RuleCardText[]): Line[] {
  const all = cards
    .filter(isOnAid)
    .flatMap(({ id, details }) =>
      details.flatMap((line, at) => (line.origin === CARDS[id].offAid ? [] : { line, at })),
    )
  const isRuling = ({ origin }: Line): number => Number(origin === 'ruling')
  return all
    .sort((a, b) => isRuling(a.line) - isRuling(b.line) || a.at - b.at)
    .map(({ line }) => line)
}

/** Each group of a list is one paragraph, with its entries run in. */
function listBlocks({ heading, groups }: RuleList, origin: Origin): AidBlock[] {
  return groups.map(({ condition, entries }) => {
    const texts = entries.map(({ text, ...entry }) =>
      t('reference.aidEntry', { ...entry, text: text.replace(/[^.]$/, '$&.') }),
    )
    if (condition) texts.unshift(t('reference.aidCondition', { condition }))
    return { title: heading, lines: [{ origin, text: texts.join(' ').trim() }] }
  })
}

function blocksOf(card: RuleCardText, kept: ReadonlySet<Line>): AidBlock[] {
  const { id, title, answer, details, lists } = card
  const lines = [answer, ...details.filter((line) => kept.has(line))]
  const table = CARDS[id].offAid === 'table' ? undefined : card.table
  return [{ title, lines, table }, ...lists.flatMap((list) => listBlocks(list, answer.origin))]
}

/** Every card's answer and table, with those of the details that are kept. */
export function aidBlocks(cards: readonly RuleCardText[], kept: readonly Line[]): AidBlock[] {
  const keptLines = new Set(kept)
  return byTopic(cards.filter(isOnAid)).flatMap(({ heading, cards }) =>
    cards
      .flatMap((card) => blocksOf(card, keptLines))
      .map((block, at) => (at === 0 ? { ...block, heading } : block)),
  )
}
