import { RULE_IDS, type RuleId } from '@/core/model/vocabulary'
import { STEM_MARK } from './clues'
import { chancesOf, type Weights } from './weights'

// Multinomial logistic regression. The app ships only the weights, so it never loads this file.

export interface Lesson {
  clues: string[]
  card: RuleId
  /** The cards of the game in which it was asked. */
  among: readonly RuleId[]
}

const TUNING = {
  passes: 12,
  rate: 0.15,
  /** The share of a question's clues that each pass hides, so that no single one is relied on. */
  hidden: 0.15,
  /** A pair of ideas learns this much slower than one alone. */
  pairRate: 0.4,
  leastPairUses: 6,
  /** How many weights are shipped, in all languages together. */
  kept: 10_000,
  /** How far a clue's being common counts, beside a weight's size, toward keeping it. */
  usePower: 0.15,
}

interface Row {
  clue: string
  uses: number
  weights: Float64Array
  /** For each card, how fast its weight may move. Zero once it has been dropped. */
  rates: Float64Array
}

/** The same numbers every time, so that the same questions give the same weights. */
function seededRandom(): () => number {
  let state = 1
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}

function rowsFor(lessons: readonly Lesson[]): Map<string, Row> {
  const uses = new Map<string, number>()
  for (const clue of lessons.flatMap(({ clues }) => clues))
    uses.set(clue, (uses.get(clue) ?? 0) + 1)
  const rows = [...uses].flatMap(([clue, count]) => {
    const isPair = clue.includes('+')
    if (isPair && count < TUNING.leastPairUses) return []
    const rates = new Float64Array(RULE_IDS.length).fill(isPair ? TUNING.pairRate : 1)
    return { clue, uses: count, weights: new Float64Array(RULE_IDS.length), rates }
  })
  return new Map(rows.map((row) => [row.clue, row]))
}

function descend(lessons: readonly Lesson[], rows: ReadonlyMap<string, Row>): void {
  const random = seededRandom()
  const numbered = lessons.map(({ clues, card, among }) => ({
    own: clues.flatMap((clue) => rows.get(clue) ?? []),
    right: RULE_IDS.indexOf(card),
    cards: among.map((id) => RULE_IDS.indexOf(id)),
  }))
  for (let pass = 0; pass < TUNING.passes; pass++) {
    const rate = TUNING.rate * (1 - pass / TUNING.passes)
    const shuffled = numbered
      .map((lesson) => ({ lesson, at: random() }))
      .sort((a, b) => a.at - b.at)
    for (const { own, right, cards } of shuffled.map(({ lesson }) => lesson)) {
      const seen = own.filter(() => random() >= TUNING.hidden)
      const scores = cards.map((card) =>
        seen.reduce((all, row) => all + (row.weights[card] ?? 0), 0),
      )
      chancesOf(scores).forEach((chance, at) => {
        const card = cards[at] ?? 0
        const error = Number(card === right) - chance
        for (const { weights, rates } of seen)
          weights[card] = (weights[card] ?? 0) + rate * error * (rates[card] ?? 0)
      })
    }
  }
}

/** Drops all but the weights that are largest and most used, which keeps the files small. */
function prune(rows: readonly Row[]): void {
  const worth = ({ uses }: Row, weight: number): number =>
    Math.abs(weight) * uses ** TUNING.usePower
  const all = Float64Array.from(
    rows.flatMap((row) => [...row.weights].map((each) => worth(row, each))),
  )
  const least = all.sort().at(-TUNING.kept) ?? 0
  for (const row of rows)
    row.weights.forEach((weight, card) => {
      if (worth(row, weight) < least) row.weights[card] = row.rates[card] = 0
    })
}

export function trained(lessons: readonly Lesson[]): Weights {
  const rows = rowsFor(lessons)
  descend(lessons, rows)
  prune([...rows.values()])
  descend(lessons, rows)
  // A common word with no weight is still listed, so that it is not taken for a slip.
  const listed = [...rows.values()].filter(
    ({ clue, uses, weights }) => weights.some(Boolean) || (clue.includes(STEM_MARK) && uses > 2),
  )
  return new Map(
    listed.map(({ clue, weights }) => [
      clue,
      new Map(RULE_IDS.map((card, at) => [card, weights[at] ?? 0])),
    ]),
  )
}
