import type { Term } from './reader'

/** A clue that begins so is a word's stem, and belongs to one language. All others are shared. */
export const STEM_MARK = '~'

/** These would be learnt by heart. Their broader ideas say what matters about them. */
const TOO_PARTICULAR = /^(place\.|number\.|filler$|out-of$)/

function ideasOf({ ideas, number }: Term): string[] {
  if (number === undefined) return ideas.filter((idea) => !TOO_PARTICULAR.test(idea))
  return [number > 25 ? 'large-number' : 'small-number']
}

function stemsOf({ ideas, stems, number }: Term): string[] {
  const isMute = number !== undefined || ideas.some((idea) => /^(place\.|filler$)/.test(idea))
  return isMute ? [] : stems.filter((stem) => /^\p{L}/u.test(stem))
}

/** What the search goes by: a question's stems, its ideas, and each pair of its ideas. */
export function cluesIn(terms: readonly Term[]): string[] {
  const ideas = terms.map(ideasOf)
  const pairs = ideas.flatMap((own, at) =>
    own.flatMap((idea) =>
      ideas
        .slice(at + 1)
        .flat()
        .map((other) => [idea, other].sort().join('+')),
    ),
  )
  const stems = terms.flatMap(stemsOf).map((stem) => STEM_MARK + stem)
  return [...new Set([...stems, ...ideas.flat(), ...pairs])]
}
