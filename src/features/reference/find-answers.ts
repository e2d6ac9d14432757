import { openingState } from '@/core/model/apply'
import type { RulesInView } from '@/stores/rules-in-view'
import type { Line, RuleCardText } from './cards/card-texts'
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
  return worked ? { text: worked.answer } : (closer ?? answer)
}

export type Finder = (query: string) => Answer[]

const MOST_ANSWERS = 5
/** A card with less than this share of the best one's chance is noise. */
const LEAST_SHARE = 0.02
/** A card that scores less has too little to do with the question, and does not fit it. */
export const F = { fits: 3, lead: 2 }

function searchIn(
  game: RulesInView,
  language: SearchLanguage,
): (query: string) => (Match & { card: Answer })[] {
  const search = gameSearch(game, language)
  const state = game.state ?? openingState(game.rules, game.setup)
  return (query) => {
    const terms = search.understand(query)
    const question = questionAt(state, terms, search.reader)
    const matches = search.rank(terms)
    return matches
      .filter(({ chance }) => chance >= (matches[0]?.chance ?? 0) * LEAST_SHARE)
      .slice(0, MOST_ANSWERS)
      .map(({ card, ...match }) => ({
        ...match,
        card: {
          ...card,
          worked: workOut(card.id, question),
          closer: search.closerLine(card, terms),
        },
      }))
  }
}

/**
 * Answers from one game's cards, the likeliest first. A card that only one of the `others` has
 * comes first only where none of the game's own fits.
 */
export function answerFinder(
  game: RulesInView,
  others: readonly RulesInView[],
  language: SearchLanguage,
): Finder {
  const searchOwn = searchIn(game, language)
  const searchOthers = others.map((other) => searchIn(other, language))
  return (query) => {
    const own = searchOwn(query)
    const best = own[0]?.score ?? 0
    const foreign = searchOthers
      .flatMap((search) => search(query).slice(0, 1))
      .filter(({ card, score }) => !hasCard(game.rules, card.id) && score >= Math.max(best, F.fits))
      .sort((a, b) => b.score - a.score)
      .slice(0, 1)
    const ordered = best < F.fits ? [...foreign, ...own] : [...own, ...foreign]
    return ordered.map(({ card }) => card)
  }
}
