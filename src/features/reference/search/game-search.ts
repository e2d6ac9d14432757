import { sum } from '@/core/model/lists'
import type { Standard } from '@/core/model/setup'
import { referenceFor, type Line, type RuleCardText } from '../cards/card-texts'
import { cluesIn, STEM_MARK } from './clues'
import { gameWords } from './game-words'
import { readerFor, type Reader, type Term } from './reader'
import type { SearchLanguage } from './search-language'
import { spellerFor } from './spelling'
import { textMatcher } from './text-match'
import { chancesOf } from './weights'
import { wordsIn } from './words'

export interface Match {
  card: RuleCardText
  /** How much speaks for it. It can be compared between games. */
  score: number
  /** Its share of belief among its own game's cards. */
  chance: number
}

export interface GameSearch {
  reader: Reader
  /** Reads a question as it was typed, slips and all. */
  understand: (query: string) => Term[]
  /** The likeliest first. */
  rank: (question: readonly Term[]) => Match[]
  /** For any card, the detail that fits the question better than its own answer does. */
  closerLines: (question: readonly Term[]) => (card: RuleCardText) => Line | undefined
}

/** Only so many words of a question are read. */
const MOST_WORDS = 40
/** What a card's own words count for, beside the weights. They find what no example asked. */
const TEXT_WEIGHT = 0.3
const TITLE_SCORE = 10
/** By how much a detail must beat the answer: about one word that few lines have. */
const CLOSER_BY = 2

function tabledTexts({ table, lists }: RuleCardText): string[] {
  const entries = lists.flatMap(({ groups }) => groups.flatMap((group) => group.entries))
  return [
    ...(table?.rows.flat() ?? []).map(String),
    ...entries.flatMap(({ title, text }) => [title, text]),
  ]
}

export function gameSearch({ rules, setup }: Standard, language: SearchLanguage): GameSearch {
  const cards = referenceFor(rules, setup)
  const reader = readerFor(language.stemmer, language.phrases, gameWords(rules, setup))
  const titles = cards.map(({ title }) => reader.read(title))
  const lines = cards.flatMap((card, at) =>
    [card.answer, ...card.details].map((line) => ({
      line,
      card,
      terms: [...(titles[at] ?? []), ...reader.read(line.text)],
    })),
  )
  const wholeCards = cards.map((card) => [
    ...lines.flatMap((each) => (each.card === card ? each.terms : [])),
    ...tabledTexts(card).flatMap(reader.read),
  ])
  const matchCards = textMatcher(wholeCards)
  const matchLines = textMatcher(lines.map(({ terms }) => terms))
  const wordsOf = (terms: readonly Term[]): string[] => terms.flatMap(({ words }) => words)
  const spell = spellerFor(
    [...wordsOf(titles.flat()), ...reader.words, ...wordsOf(wholeCards.flat())],
    [...language.weights.keys()].flatMap((clue) => clue.split(STEM_MARK)[1] ?? []),
    reader.stem,
  )

  function understand(query: string): Term[] {
    const words = wordsIn(query).slice(0, MOST_WORDS)
    const isTyping = /\p{L}$/u.test(query)
    return reader.termsOf(
      words.flatMap((word, at) => spell(word, isTyping && at === words.length - 1)),
    )
  }

  function rank(question: readonly Term[]): Match[] {
    const clues = cluesIn(question).flatMap((clue) => language.weights.get(clue) ?? [])
    const inText = matchCards(question)
    const typed = wordsOf(question).join()
    const scores = cards.map(
      ({ id }, at) =>
        sum(clues, (weights) => weights.get(id) ?? 0) +
        TEXT_WEIGHT * (inText[at] ?? 0) +
        (wordsOf(titles[at] ?? []).join() === typed ? TITLE_SCORE : 0),
    )
    const chances = chancesOf(scores)
    return cards
      .map((card, at) => ({ card, score: scores[at] ?? 0, chance: chances[at] ?? 0 }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
  }

  function closerLine({ id }: RuleCardText, scores: readonly number[]): Line | undefined {
    const [answer, ...details] = lines.flatMap(({ line, card }, at) =>
      card.id === id ? { line, score: scores[at] ?? 0 } : [],
    )
    const [best] = details.sort((a, b) => b.score - a.score)
    return answer && best && best.score >= answer.score + CLOSER_BY ? best.line : undefined
  }

  function closerLines(question: readonly Term[]): (card: RuleCardText) => Line | undefined {
    const scores = matchLines(question)
    return (card) => closerLine(card, scores)
  }

  return { reader, understand, rank, closerLines }
}
