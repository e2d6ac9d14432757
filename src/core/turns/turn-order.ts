import type { Effect } from '../model/effect'
import { powersOf } from '../model/powers'
import type { Player, State } from '../model/state'
import type { Id } from '../model/values'

/** This round's order: whoever leads it, and then the others as they are seated. */
export function turnOrder(state: State): Player[] {
  const [players, { turn }] = [powersOf(state), state]
  const lead = Math.max(
    0,
    players.findIndex(({ id }) => id === turn.first),
  )
  return [...players.slice(lead), ...players.slice(0, lead)]
}

/** Between two rounds nobody is to play, until the initiative is settled. */
export function awaitsInitiative({ rules, turn }: State): boolean {
  return rules.turns !== undefined && turn.player === null
}

export function roundLedBy(round: number, player: Id, rule: Effect['rule'] = 'turn'): Effect {
  return { kind: 'turn-began', rule, round, player, leads: true }
}

export function endsRound(state: State): boolean {
  return turnOrder(state).at(-1)?.id === state.turn.player
}

/** What follows the go of the player to play. */
export function nextTurn(state: State): Effect | undefined {
  const { rules, turn } = state
  const order = turnOrder(state)
  const next = order[order.findIndex(({ id }) => id === turn.player) + 1]
  if (next) return { kind: 'turn-began', rule: 'turn', round: turn.round, player: next.id }
  const round = turn.round + 1
  if (rules.turns?.order.kind === 'initiative')
    return { kind: 'round-began', rule: 'initiative', round }
  const [first] = powersOf(state)
  return first && roundLedBy(round, first.id)
}

export function previousPlayer(state: State): Player | undefined {
  const order = turnOrder(state)
  return order.at(
    Math.max(
      0,
      order.findIndex(({ id }) => id === state.turn.player),
    ) - 1,
  )
}
