import SearchableMap from 'minisearch/SearchableMap'

const SHORTEST_PART = 4
const LONGEST_WORD = 40

function slipsAllowed({ length }: string): number {
  return length < 4 ? 0 : length < 8 ? 1 : 2
}

function swapsOf(word: string): string[] {
  return [...word.slice(1)].map(
    (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2),
  )
}

/**
 * Gives the known words that an unknown one stands for: it may be half typed, mistyped, or two run
 * together. Of several that fit as well, the one that was given first wins.
 */
export function spellerFor(
  words: readonly string[],
  otherStems: readonly string[],
  stem: (word: string) => string,
): (word: string, isUnfinished: boolean) => string[] {
  const known = new SearchableMap<number>()
  for (const word of [...words, ...otherStems]) if (!known.has(word)) known.set(word, known.size)
  const stems = new Set([...words.map(stem), ...otherStems])
  const isKnown = (word: string): boolean => known.has(word) || stems.has(stem(word))

  function completed(start: string): string | undefined {
    return [...known.atPrefix(start)].sort(([, a], [, b]) => a - b)[0]?.[0]
  }

  function mended(word: string, slips: number): string | undefined {
    const near = [word, stem(word)].flatMap((form) => [
      ...known.fuzzyGet(form, Math.min(slips, slipsAllowed(form))),
    ])
    return near
      .filter(([other]) => other[0] === word[0])
      .sort(([, [rankA, a]], [, [rankB, b]]) => a - b || rankA - rankB)[0]?.[0]
  }

  function halved(word: string): string[] | undefined {
    return [...word]
      .map((_, at) => [word.slice(0, at), word.slice(at)])
      .find((halves) => halves.every((half) => half.length >= SHORTEST_PART && isKnown(half)))
  }

  /** The longest known word at either end, as in a word with a prefix or a rare ending. */
  function largestPart(word: string): string | undefined {
    return [...word]
      .flatMap((_, cut) => [word.slice(0, -cut), word.slice(cut)])
      .find((part) => part.length > SHORTEST_PART && isKnown(part))
  }

  return (word, isUnfinished) => {
    if (isKnown(word) || !/^\p{L}/u.test(word) || word.length > LONGEST_WORD) return [word]
    const likeliest =
      (isUnfinished ? completed(word) : undefined) ??
      (slipsAllowed(word) > 0 ? swapsOf(word).find(isKnown) : undefined) ??
      mended(word, 1) ??
      halved(word) ??
      largestPart(word) ??
      mended(word, 2) ??
      word
    return [likeliest].flat()
  }
}
