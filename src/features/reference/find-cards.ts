import MiniSearch from 'minisearch'
import { t } from '@/text/i18n'
import { plain } from '@/text/search-match'
import type { RuleCardText } from './card-texts'

const BOOST = { keywords: 6, title: 9, table: 1, text: 1 }
/** Another ruleset's card comes first only where it is much the better answer. */
const FOREIGN_BOOST = 0.4
/** A card with under this share of the best one's score is noise. */
const LEAST_SHARE = 0.12
const [SHORTEST_STEM, LONGEST_ENDING] = [4, 3]

/** Two letters swapped count as two slips. */
function slips(term: string): number {
  return term.length < 3 ? 0 : term.length < 4 ? 1 : term.length < 10 ? 2 : 3
}

/**
 * Finds cards by their words and by what players call them, the likeliest first. The first card
 * given is of the ruleset on show.
 */
export function cardFinder(cards: readonly RuleCardText[]): (query: string) => RuleCardText[] {
  const fillers = new Set(plain(t('reference.fillers')).split(' '))
  const termOf = (word: string): string | null => (fillers.has(plain(word)) ? null : plain(word))
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    processTerm: termOf,
  })
  index.addAll(
    cards.map(({ id, title, paragraphs, example, table }, position) => ({
      id: position,
      title,
      keywords: t(`cards.${id}.keywords`),
      table: table?.rows.flat().join(' '),
      text: [...paragraphs.map(({ text }) => text), example].join(' '),
    })),
  )
  const isKnown = (term: string): boolean => index.search(term, { prefix: true }).length > 0
  const isWord = (term: string): boolean =>
    term.length >= SHORTEST_STEM && index.search(term).length > 0

  function stemOf(term: string): string | undefined {
    return Array.from({ length: LONGEST_ENDING }, (_, cut) => term.slice(0, -cut - 1)).find(isWord)
  }

  function halvesOf(term: string): string[] | undefined {
    return [...term]
      .map((_, at) => [term.slice(0, at), term.slice(at)])
      .find((halves) => halves.every(isWord))
  }

  /** An unknown word may be a known one with an ending, or two run together. */
  function knownWordsIn(word: string): string | string[] | null {
    const term = termOf(word)
    return !term || isKnown(term) ? term : (stemOf(term) ?? halvesOf(term) ?? term)
  }

  return (query) => {
    const hits = index.search(query, {
      boost: BOOST,
      boostDocument: (id) => (cards[id]?.rules.id === cards[0]?.rules.id ? 1 : FOREIGN_BOOST),
      processTerm: knownWordsIn,
      prefix: (term, at, all) => term.length > 2 || at === all.length - 1,
      // A word that is spelled as some card spells it is not taken for a slip.
      fuzzy: (term) => (isKnown(term) ? false : slips(term)),
      // A card is no worse an answer for being long, or for having many names.
      bm25: { k: 0.6, b: 0.2, d: 0.5 },
    })
    const least = (hits[0]?.score ?? 0) * LEAST_SHARE
    return hits.flatMap(({ id, score, terms, queryTerms }) => {
      const card = cards[id]
      // A far-fetched slip may help to find a card, but would look wrong marked on it.
      const isNear = (term: string): boolean =>
        queryTerms.some((typed) => term.startsWith(typed.slice(0, 3)))
      return card && score >= least ? { ...card, terms: terms.filter(isNear) } : []
    })
  }
}

/** The text in runs, with each word that is one of the terms as a run of its own. */
export function markedIn(
  text: string,
  terms: readonly string[] = [],
): { words: string; isMarked: boolean }[] {
  const runs = terms.length > 0 ? text.split(/([\p{L}\d\u00ad]+)/u) : [text]
  return runs.map((words) => ({
    words,
    isMarked: terms.length > 0 && terms.includes(plain(words)),
  }))
}
