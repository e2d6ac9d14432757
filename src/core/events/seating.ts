import type { Id } from '../model/values'
import { seatedIn, tableOf } from './changes'
import type { Entrant, EventState, Pair, Pairing, Round } from './event'

// Changes to the latest round's seats by hand.

/** The latest earlier round in which the two met. */
export function lastMeeting(
  { rounds }: EventState,
  round: number,
  players: Pair,
): number | undefined {
  return rounds.slice(0, round - 1).findLastIndex((each) => tableOf(each, players)) + 1 || undefined
}

/** Those who could play, and have no seat in the round. */
export function unseatedIn({ entrants }: EventState, round: Round): Entrant[] {
  const seated = new Set(seatedIn(round))
  return entrants.filter(({ id, hasDropped }) => !hasDropped && !seated.has(id))
}

/** One of the two may have had the bye, or no seat at all. */
export function swapped({ tables, bye }: Round, round: number, a: Id, b: Id): Pairing {
  const moved = (id: Id): Id => (id === a ? b : id === b ? a : id)
  return {
    kind: 'pairing',
    round,
    tables: tables.map(({ players }) => [moved(players[0]), moved(players[1])]),
    bye: bye && moved(bye),
  }
}

/**
 * Late arrivals first take the seats of those who have left an unplayed game. They then play whoever
 * had the bye, and then each other. One who is left over gets the bye.
 */
export function withLateSeated(state: EventState, round: Round): Pairing {
  const hasLeft = (player: Id): boolean =>
    state.entrants.some(({ id, hasDropped }) => id === player && hasDropped)
  const waiting = unseatedIn(state, round).map(({ id }) => id)
  const filled = (player: Id): Id => (hasLeft(player) && waiting.shift()) || player
  const tables = round.tables.map(({ players, result }): Pair =>
    result ? players : [filled(players[0]), filled(players[1])],
  )
  const isByeHere = !!round.bye && !hasLeft(round.bye)
  if (round.bye && isByeHere) waiting.unshift(round.bye)
  for (; waiting[0] && waiting[1]; waiting.splice(0, 2)) tables.push([waiting[0], waiting[1]])
  return {
    kind: 'pairing',
    round: state.rounds.length,
    tables,
    bye: waiting[0] ?? (isByeHere ? undefined : round.bye),
  }
}
