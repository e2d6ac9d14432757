import type { Player, State } from '../model/state'
import type { Id } from '../model/values'

/** Who plays next. A round ends when the order wraps. */
export function nextTurn({ players, turn }: State): { round: number; player: Id } | undefined {
  const seat = (players.findIndex((player) => player.id === turn.player) + 1) % players.length
  const next = players[seat]
  return next && { round: seat === 0 ? turn.round + 1 : turn.round, player: next.id }
}

export function previousPlayer({ players, turn }: State): Player | undefined {
  return players.at(players.findIndex((player) => player.id === turn.player) - 1)
}
