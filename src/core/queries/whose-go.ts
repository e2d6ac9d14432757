import { isPastLastRound, lastRound } from '../endings/endings'
import { applyAll } from '../model/apply'
import { objection, type Objection } from '../model/decision'
import { isToPlay, powerOf } from '../model/powers'
import { enemySidesOf, playerToPlay, type Player, type State } from '../model/state'
import type { Id } from '../model/values'
import { awaitsInitiative, previousPlayer, turnOrder } from '../turns/turn-order'

/** Whose move a new entry most likely is. Between goes, that is whoever had the last. */
export function actingPlayer(state: State): Player | undefined {
  return isPastLastRound(state) || awaitsInitiative(state)
    ? previousPlayer(state)
    : playerToPlay(state)
}

export function turnObjections(state: State, actor: Id): Objection[] {
  if (isPastLastRound(state)) return [objection('past-last-round', 'ending')]
  return state.rules.turns && !isToPlay(state, actor) ? [objection('out-of-turn', 'turn')] : []
}

/** The side that a lost block scores for, unless only the players can say. */
export function creditFor(state: State, owner: Id, acting: Player): Id | undefined {
  const enemies = enemySidesOf(state, owner)
  return enemies.length === 1 ? enemies[0] : enemies.find((side) => side === acting.side)
}

/** The table as it would be if the player's next turn began now. */
export function atNextTurnOf(state: State, player: Player): State {
  return applyAll(state, [
    {
      kind: 'turn-began',
      rule: 'turn',
      round: state.turn.round,
      player: powerOf(state, player).id,
    },
  ])
}

/** Every power in the order of play, from the one to play on. */
export function seatsFromNext(state: State): Player[] {
  const players = turnOrder(state)
  const seat = Math.max(
    0,
    players.findIndex(({ id }) => id === state.turn.player),
  )
  return [...players.slice(seat), ...players.slice(0, seat)]
}

/** In the last round, those who sit before the player to play have no turn left. */
export function hasTurnLeft(state: State, power: Id): boolean {
  const order = turnOrder(state).map(({ id }) => id)
  const hasPlayed = order.indexOf(power) < order.indexOf(state.turn.player ?? '')
  return !hasPlayed || state.turn.round !== lastRound(state.rules)
}
