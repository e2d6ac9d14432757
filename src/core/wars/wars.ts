import type { Effect } from '../model/effect'
import type { PlayerSetup } from '../model/setup'
import { atWar, sideOf, type Player, type State } from '../model/state'
import type { Id } from '../model/values'

export function rivalsOf<Seat extends PlayerSetup>(
  { players }: { players: readonly Seat[] },
  player: Seat,
): Seat[] {
  return players.filter(({ side }) => side !== player.side)
}

/** Nothing where the ruleset keeps no wars, the two are allies, or it is so already. */
export function warEffects(state: State, player: Player, other: Id | null, war: boolean): Effect[] {
  if (!state.rules.wars || other === null || sideOf(state, other) === player.side) return []
  if (atWar(state, player.id, other) === war) return []
  return [{ kind: 'war', rule: 'wars', between: [player.id, other], atWar: war }]
}

/** The powers on which one that had to wait may now declare a war that it is not yet in. */
export function mayDeclareOn(state: State, player: Player): Id[] {
  const wait = state.rules.wars?.declarations.find((each) => each.player === player.id)
  if (!wait || state.turn.round < wait.fromRound) return []
  const awaited = wait.on ?? rivalsOf(state, player).map(({ id }) => id)
  return awaited.filter((id) => !atWar(state, player.id, id))
}
