import { exact, sum } from '../model/lists'
import { sidesOf, type State } from '../model/state'
import type { Id } from '../model/values'
import { armiesOf, armyCost } from './armies'

export interface Excess {
  total: number
  limit: number
  over: number
}

/** Undefined for a total that keeps to the limit, and where there is no limit. */
export function excessOf(total: number, limit: number | undefined): Excess | undefined {
  if (limit === undefined) return undefined
  const over = exact(total - limit)
  return over > 0 ? { total, limit, over } : undefined
}

/** What a side's lists cost together. Quick scores are left out: they may repeat a listed unit. */
export function listedCostOf(state: State, side: Id): number {
  const lists = armiesOf(state, side).filter(({ source }) => source === 'list')
  return sum(lists, armyCost)
}

/** The limit is for a whole side, so a team shares it. */
export function sidesOverLimit(state: State): (Excess & { side: Id })[] {
  return sidesOf(state).flatMap((side) => {
    const excess = excessOf(listedCostOf(state, side), state.rules.unitPoints?.pointLimit)
    return excess ? { side, ...excess } : []
  })
}
