import type { RuleTable } from '../cards/card-tables'
import { byTopic, type Line, type RuleCardText } from '../cards/card-texts'
import { CARDS } from '../cards/cards'

/** A paragraph of the aid. The second side begins at one of these. */
export interface AidBlock {
  heading?: string
  title: string
  lines: Line[]
  table?: RuleTable
}

function isOnAid({ id }: RuleCardText): boolean {
  return CARDS[id].offAid !== 'card'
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

/** A table of titled entries, such as the objectives, takes less room as paragraphs. */
function blocksOf(
  { title, answer, details, table }: RuleCardText,
  kept: ReadonlySet<Line>,
): AidBlock[] {
  const lines = [answer, ...details.filter((line) => kept.has(line))]
  if (!table?.isTitled) return [{ title, lines, table }]
  const entries = table.rows.map(([cell = '', figure]): AidBlock => {
    const [name, text = ''] = String(cell).split('\n')
    return { title: `${name} (${figure})`, lines: [{ origin: 'source', text }] }
  })
  return [{ title, lines }, ...entries]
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
