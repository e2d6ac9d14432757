import { findById } from '@/core/model/lists'
import { openingState } from '@/core/model/opening-state'
import { boxOf } from '@/core/rulesets/manifests'
import type { RulesInView } from '@/stores/rules-in-view'
import { referenceFor, type Line, type RuleCardText } from './cards/card-texts'
import { hasCard, type Origin } from './cards/cards'
import { gameSearch, type Match } from './search/game-search'
import type { SearchLanguage } from './search/search-language'
import { questionAt, type Worked } from './worked/question'
import { workOut } from './worked/work-out'

/** A card as a question found it. */
export interface Answer extends RuleCardText {
  /** Its rule, applied to the case that the question gives. */
  worked?: Worked
  /** The one of its details that the question is about. */
  closer?: Line
}

/** What a card opens with: the question's own case, or else the line that answers it best. */
export function headlineOf({ worked, closer, answer }: Answer): { text: string; origin?: Origin } {
  if (!worked) return closer ?? answer
  // A case is no surer than the rule that it applies.
  const { origin } = (worked.detail && closer) || answer
  return { text: worked.answer, origin: origin === 'secondHand' ? origin : undefined }
}

export type Finder = (query: string) => Answer[]

const MOST_ANSWERS = 5
/** A card with less than this share of the best one's chance is noise. */
const LEAST_SHARE = 0.02
/** A card that scores less has too little to do with the question, and does not fit it. */
const LEAST_FITTING_SCORE = 3
/** Nor does one that another game's card beats by so much. */
const FOREIGN_LEAD = 3

function searchIn(
  game: RulesInView,
  language: SearchLanguage,
  most: number,
): (query: string) => (Match & { card: Answer })[] {
  const search = gameSearch(game, language)
  const state = game.state ?? openingState(game.rules, game.setup)
  return (query) => {
    const terms = search.understand(query)
    const question = questionAt(state, terms, search.reader)
    const matches = search.rank(terms)
    const closerLineOf = search.closerLines(terms)
    return matches
      .filter(({ chance }) => chance >= (matches[0]?.chance ?? 0) * LEAST_SHARE)
      .slice(0, most)
      .map(({ card, ...match }) => {
        const worked = workOut(card.id, question)
        const supposed = worked?.rules && findById(referenceFor(worked.rules, game.setup), card.id)
        if (supposed) return { ...match, card: { ...supposed, worked } }
        const closer =
          card.details.find(({ text }) => text === worked?.detail) ?? closerLineOf(card)
        return { ...match, card: { ...card, worked, closer } }
      })
  }
}

/**
 * Answers from one game's cards, the likeliest first. The best card of the `others` comes first
 * only where none of the game's own fits. Otherwise it comes last, if the game has no such card.
 */
export function answerFinder(
  game: RulesInView,
  others: readonly RulesInView[],
  language: SearchLanguage,
): Finder {
  const searchOwn = searchIn(game, language, MOST_ANSWERS)
  const searchOthers = others.map((other) => searchIn(other, language, 1))
  return (query) => {
    const matches = searchOwn(query)
    const own = matches.map(({ card }) => card)
    const best = matches[0]?.score ?? 0
    const abroad = searchOthers.flatMap((search) => search(query))
    const [strongest] = abroad.toSorted((a, b) => b.score - a.score)
    // Games that are played from one box answer alike, so the first of them speaks for the others.
    const foreign = strongest && {
      ...strongest,
      card: (
        abroad.find(
          ({ card }) =>
            card.id === strongest.card.id &&
            boxOf(card.rules.id) === boxOf(strongest.card.rules.id),
        ) ?? strongest
      ).card,
    }
    if (!foreign || foreign.score < Math.max(best, LEAST_FITTING_SCORE)) return own
    if (best < Math.max(LEAST_FITTING_SCORE, foreign.score - FOREIGN_LEAD))
      return [foreign.card, ...own.filter(({ id }) => id !== foreign.card.id)]
    return hasCard(game, foreign.card.id) ? own : [...own, foreign.card]
  }
}
