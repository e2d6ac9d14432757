import type { Term } from './reader'

/** Ideas that give a question its shape, and say nothing of its subject. */
const GRAMMAR =
  /^(filler|out-of|versus|who|when|where|how-many|not|all|still|unit|game|named-\w+|number\.\d+)$/
const SHORTEST_PLAIN_WORD = 5

/** What a term says: its ideas, or else its own stem if it is long enough to say anything. */
function meaningsOf({ ideas, stems, words }: Term): string[] {
  if (ideas.length > 0)
    return ideas.includes('filler') ? [] : ideas.filter((idea) => !GRAMMAR.test(idea))
  return words.join().length < SHORTEST_PLAIN_WORD ? [] : stems
}

/**
 * Scores each of some texts by the question's terms that it holds. A meaning counts for more the
 * fewer of the texts have it.
 */
export function textMatcher(texts: readonly Term[][]): (question: readonly Term[]) => number[] {
  const meanings = texts.map((terms) => new Set(terms.flatMap(meaningsOf)))
  const rarity = (meaning: string): number =>
    Math.log(1 + texts.length / Math.max(1, meanings.filter((own) => own.has(meaning)).length))

  return (question) => {
    const asked = question.map((term) =>
      meaningsOf(term).map((each) => [each, rarity(each)] as const),
    )
    return meanings.map((own) =>
      asked.reduce(
        (score, term) =>
          score + Math.max(0, ...term.map(([each, worth]) => (own.has(each) ? worth : 0))),
        0,
      ),
    )
  }
}
