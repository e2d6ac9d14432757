import { lastRound } from '../endings/endings'
import type { State } from '../model/state'
import { playedInOrder, type Played } from './course'
import type { Ledger } from './ledger'

/** What is counted up after the last round belongs to that round. */
export function roundOf({ before }: Played): number {
  return Math.min(before.turn.round, lastRound(before.rules) ?? Infinity)
}

/** The table at the start, and as each round was left or now stands. Oldest first. */
export function statesByRound({
  course,
  opening,
  state,
}: Ledger): { round: number | null; state: State }[] {
  const lastOfRound = new Map(course ? [] : [[state.turn.round, state]])
  for (const played of playedInOrder(opening, course)) {
    const isPlay = !['finish', 'reopen'].includes(played.step.action.kind)
    if (isPlay) lastOfRound.set(roundOf(played), played.after)
  }
  const rounds = [...lastOfRound]
    .filter(([round]) => round <= state.turn.round)
    .sort(([a], [b]) => a - b)
  return [
    { round: null, state: opening },
    ...rounds.map(([round, each]) => ({ round, state: each })),
  ]
}
