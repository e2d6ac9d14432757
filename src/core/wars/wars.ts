import type { War } from '../model/board'
import type { Effect } from '../model/effect'
import { sameData } from '../model/plain-data'
import { powerIdOf } from '../model/powers'
import type { Ruleset } from '../model/ruleset'
import type { PlayerSetup, Setup } from '../model/setup'
import { atWar, sideOf, type Player, type State } from '../model/state'
import type { Id } from '../model/values'

export function rivalsOf<Seat extends PlayerSetup>(
  { players }: { players: readonly Seat[] },
  player: Seat,
): Seat[] {
  return players.filter(({ side, partOf }) => side !== player.side && !partOf)
}

/** The pairs whose war begins or ends with the one between these two. */
export function warsBoundUp(
  table: Pick<Setup, 'players'> | State,
  { wars }: Ruleset,
  [a, b]: War,
): War[] {
  const campOf = (player: Id): Id[] => {
    const power = powerIdOf(table, player)
    return [
      power,
      ...(wars?.together?.includes(power) ? wars.together.filter((id) => id !== power) : []),
    ]
  }
  return campOf(a).flatMap((one) => campOf(b).map((other): War => [one, other]))
}

/** Nothing where the ruleset keeps no wars, the two are allies, or it is so already. */
export function warEffects(state: State, player: Player, other: Id | null, war: boolean): Effect[] {
  if (!state.rules.wars || other === null || sideOf(state, other) === player.side) return []
  return warsBoundUp(state, state.rules, [player.id, other])
    .filter((between) => atWar(state, ...between) !== war)
    .map((between) => ({ kind: 'war', rule: 'wars', between, atWar: war }))
}

export function powersAtWar(state: State, a: Id, b: Id): boolean {
  return atWar(state, powerIdOf(state, a), powerIdOf(state, b))
}

function awaitedBy(state: State, player: Player): Id[] {
  const wait = state.rules.wars?.declarations.find((each) => each.player === player.id)
  return wait ? (wait.on ?? rivalsOf(state, player).map(({ id }) => id)) : []
}

/** Whether the books show something that lets a power declare war before its round has come. */
export function isProvoked(state: State, player: Player): boolean {
  const causes = state.rules.wars?.declarations.find(
    (each) => each.player === player.id,
  )?.provokedBy
  const awaited = awaitedBy(state, player)
  return (
    !!causes &&
    (awaited.some((rival) => atWar(state, player.id, rival)) ||
      state.places.some(
        ({ id, owner }) =>
          causes.places.includes(id) && owner && sideOf(state, owner) !== player.side,
      ) ||
      causes.wars.some((cause) => state.wars.some((war) => sameData(war, cause))))
  )
}

/** The powers on which one that had to wait may now declare a war that it is not yet in. */
export function mayDeclareOn(state: State, player: Player): Id[] {
  const wait = state.rules.wars?.declarations.find((each) => each.player === player.id)
  const isFree = wait && (state.turn.round >= wait.fromRound || isProvoked(state, player))
  return isFree ? awaitedBy(state, player).filter((id) => !atWar(state, player.id, id)) : []
}

export function isAtPeace({ wars }: Pick<State, 'wars'>, player: Id): boolean {
  return !wars.flat().includes(player)
}
