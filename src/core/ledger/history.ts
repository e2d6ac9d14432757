import type { State } from '../model/state'
import type { Ledger } from './ledger'
import { fromTop } from './stack'

/** The table at the start, and as each round was left or now stands. Oldest first. */
export function statesByRound({ course, state }: Ledger): { round: number | null; state: State }[] {
  const isUnplayed = course !== null && course.top.before.turn.round < state.turn.round
  const lastOfRound = new Map(isUnplayed ? [] : [[state.turn.round, state]])
  let opening = state
  for (const { before, after } of fromTop(course)) {
    if (!lastOfRound.has(before.turn.round)) lastOfRound.set(before.turn.round, after)
    opening = before
  }
  const rounds = [...lastOfRound]
    .filter(([round]) => round <= state.turn.round)
    .sort(([a], [b]) => a - b)
  return [
    { round: null, state: opening },
    ...rounds.map(([round, each]) => ({ round, state: each })),
  ]
}
