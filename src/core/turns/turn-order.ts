import { objection, type Objection } from '../model/decision'
import type { State } from '../model/state'
import type { Id } from '../model/values'

/** Who plays next. A round ends when the order wraps. */
export function nextTurn({ players, turn }: State): { round: number; player: Id } | undefined {
  const seat = (players.findIndex((player) => player.id === turn.player) + 1) % players.length
  const next = players[seat]
  return next && { round: seat === 0 ? turn.round + 1 : turn.round, player: next.id }
}

export function turnObjections({ rules, turn }: State, actor: Id): Objection[] {
  return rules.turns && turn.player !== actor ? [objection('out-of-turn', 'turn')] : []
}
