import type { GameWords } from './game-words'
import { numberIn, wordsIn, type Phrase } from './words'

/** One word of a text, or several that make a phrase. */
export interface Term {
  words: string[]
  stems: string[]
  ideas: string[]
  number?: number
}

export interface Reader {
  stem: (word: string) => string
  termsOf: (words: readonly string[]) => Term[]
  read: (text: string) => Term[]
  /** Every word of its phrases. */
  words: string[]
}

const LONGEST_PHRASE = 5
/** A stemmer would take "us" and "ups" for plurals. */
const SHORTEST_CUT = 4
const SIGNS: Phrase[] = [
  ['%', 'percent'],
  ['/', 'out-of'],
]

/** Turns text into the ideas that it names, taking the longest phrase at each word. */
export function readerFor(
  stemmer: (word: string) => string,
  phrases: readonly Phrase[],
  game: GameWords,
): Reader {
  const stems = new Map<string, string>()
  function stem(word: string): string {
    const found = stems.get(word) ?? stemmer(word)
    stems.set(word, found)
    return word.length < SHORTEST_CUT && found.length < word.length ? word : found
  }

  const [asListed, byStems] = [new Map<string, string[]>(), new Map<string, string[]>()]
  for (const [text, idea] of [...SIGNS, ...phrases, ...game.phrases]) {
    const words = wordsIn(text)
    const [listed, stemmed] = [words.join(' '), words.map(stem).join(' ')]
    asListed.set(listed, [...(asListed.get(listed) ?? []), idea])
    byStems.set(stemmed, [...(byStems.get(stemmed) ?? []), idea])
  }

  /** A word that is listed as it stands keeps its own meaning, whatever shares its stem. */
  function ideasOf(words: readonly string[]): string[] | undefined {
    return asListed.get(words.join(' ')) ?? byStems.get(words.map(stem).join(' '))
  }

  function withBroader(ideas: readonly string[]): string[] {
    // "Germany" is more often the power than the territory.
    const isPower = ideas.some((idea) => idea.startsWith('power.'))
    const broadened = ideas.filter((idea) => !(isPower && idea.startsWith('place.')))
    return [...new Set([...ideas, ...broadened.flatMap((idea) => game.broader.get(idea) ?? [])])]
  }

  function termsOf(all: readonly string[]): Term[] {
    const terms: Term[] = []
    for (let at = 0; at < all.length;) {
      const words = all.slice(at, at + LONGEST_PHRASE)
      while (words.length > 1 && !ideasOf(words)) words.pop()
      const ideas = withBroader(ideasOf(words) ?? [])
      const spelled = ideas.find((idea) => idea.startsWith('number.'))?.slice('number.'.length)
      const number = numberIn(spelled ?? (words.length === 1 ? words.join() : ''))
      terms.push({ words, stems: words.map(stem), ideas, number })
      at += words.length
    }
    return terms
  }

  return { stem, termsOf, read: (text) => termsOf(wordsIn(text)), words: [...stems.keys()] }
}
