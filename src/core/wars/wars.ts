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

/** Whether a power that had to wait may now declare a war that it is not yet in. */
export function mayDeclare(state: State, player: Player): boolean {
  const wait = state.rules.wars?.declarations.find((each) => each.player === player.id)
  const atPeace = rivalsOf(state, player).some(({ id }) => !atWar(state, player.id, id))
  return wait !== undefined && state.turn.round >= wait.fromRound && atPeace
}
