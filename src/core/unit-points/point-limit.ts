import { LIMITS } from '../model/limits'
import { sum } from '../model/lists'

/** What one list says of the game's size. */
export interface ListSize {
  total: number
  limit?: number
}

// How a suggestion is made. None of this is a rule: the players confirm the limit.
const MAY_BE_OVER = 1.03
const MAY_BE_UNDER = 0.85
const ROUND_TO = 250
const OTHER_COMMON_SIZES = [100, 200, 400, 1850]

function roundedUp(total: number): number {
  const least = total / MAY_BE_OVER
  const sizes = [Math.ceil(least / ROUND_TO) * ROUND_TO, ...OTHER_COMMON_SIZES]
  return Math.min(...sizes.filter((size) => size >= least))
}

/** A list's own limit counts only if its total bears it out, or is just over the size below it. */
function sizeOfSide(lists: readonly ListSize[]): number {
  const total = sum(lists, (list) => list.total)
  const stated = sum(lists, (list) => list.limit ?? 0)
  const guessed = roundedUp(total)
  const isNextSize = total > guessed && stated <= guessed + ROUND_TO
  const fits = total <= stated * MAY_BE_OVER && (total >= stated * MAY_BE_UNDER || isNextSize)
  return fits ? stated : guessed
}

/** The size of game that the largest side seems to have come for. */
export function suggestedLimit(sides: readonly (readonly ListSize[])[]): number | undefined {
  const priced = sides.filter((lists) => sum(lists, (list) => list.total) > 0)
  return priced.length > 0 ? Math.min(LIMITS.score, Math.max(...priced.map(sizeOfSide))) : undefined
}
