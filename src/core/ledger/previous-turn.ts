import { findById } from '../model/lists'
import type { Player, State } from '../model/state'
import { playedFromNewest } from './course'
import type { Ledger } from './ledger'

/** The turn before `buyer`'s latest, as they left it. Undefined in their first. */
export function previousTurnOf(ledger: Ledger, buyer: Player): Player['latestTurn'] | undefined {
  const earlierIn = ({ players }: State): Player['latestTurn'] | undefined => {
    const turn = findById(players, buyer.id)?.latestTurn
    return turn && turn.began < buyer.latestTurn.began ? turn : undefined
  }
  for (const { before, after } of playedFromNewest(ledger.opening, ledger.course)) {
    const turn = earlierIn(after) ?? earlierIn(before)
    if (turn) return turn
  }
  return undefined
}
