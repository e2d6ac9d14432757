import { lastRound } from '../endings/endings'
import type { State } from '../model/state'
import type { Ledger, Played } from './ledger'
import { fromTop } from './stack'

/** What is counted up after the last round belongs to that round. */
export function roundOf({ before }: Played): number {
  return Math.min(before.turn.round, lastRound(before.rules) ?? Infinity)
}

/** The table at the start, and as each round was left or now stands. Oldest first. */
export function statesByRound({ course, state }: Ledger): { round: number | null; state: State }[] {
  const lastOfRound = new Map(course ? [] : [[state.turn.round, state]])
  let opening = state
  for (const played of fromTop(course)) {
    const isPlay = !['finish', 'reopen'].includes(played.step.action.kind)
    if (isPlay && !lastOfRound.has(roundOf(played))) lastOfRound.set(roundOf(played), played.after)
    opening = played.before
  }
  const rounds = [...lastOfRound]
    .filter(([round]) => round <= state.turn.round)
    .sort(([a], [b]) => a - b)
  return [
    { round: null, state: opening },
    ...rounds.map(([round, each]) => ({ round, state: each })),
  ]
}
