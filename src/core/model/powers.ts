import { findById } from './lists'
import type { PlayerSetup } from './setup'
import type { State } from './state'
import type { Id, Name } from './values'

// Each seat keeps one treasury. A power is one seat, and any others that are part of it.

type Economy = Pick<PlayerSetup, 'id' | 'partOf' | 'isAbsent'>

export function powerIdOf({ players }: { players: readonly Economy[] }, player: Id): Id {
  return findById(players, player)?.partOf ?? player
}

export function isSamePower(
  table: { players: readonly Economy[] },
  a: Id | null,
  b: Id | null,
): boolean {
  return a !== null && b !== null && powerIdOf(table, a) === powerIdOf(table, b)
}

export function powerOf<Seat extends Economy>(
  { players }: { players: readonly Seat[] },
  player: Seat,
): Seat {
  return findById(players, player.partOf) ?? player
}

/** All that share the player's turn, the player included. */
export function economiesOf<Seat extends Economy>(
  { players }: { players: readonly Seat[] },
  player: Economy,
): Seat[] {
  return players.filter(({ id, partOf }) => (partOf ?? id) === (player.partOf ?? player.id))
}

/** Those that take turns. */
export function powersOf<Seat extends Economy>({ players }: { players: readonly Seat[] }): Seat[] {
  return players.filter(({ partOf, isAbsent }) => !partOf && !isAbsent)
}

/** Those that keep money. */
export function treasuriesOf<Seat extends Economy>({
  players,
}: {
  players: readonly Seat[]
}): Seat[] {
  return players.filter(({ isAbsent }) => !isAbsent)
}

export function powerNameOf({ name, powerName }: Pick<PlayerSetup, 'name' | 'powerName'>): Name {
  return powerName ?? name
}

export function isToPlay(state: State, player: Id): boolean {
  return isSamePower(state, state.turn.player, player)
}
