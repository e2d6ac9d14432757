import type { Id } from '../model/values'
import { seatedIn, tableOf } from './changes'
import type { Change, Entrant, EventState, Pair, Round } from './event'

// Changes to the latest round's seats by hand.

type Pairing = Extract<Change, { kind: 'pairing' }>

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

/** Late arrivals play whoever had the bye, and then each other. One who is left over gets the bye. */
export function withLateSeated(state: EventState, round: Round): Pairing {
  const waiting = [
    ...(round.bye ? [round.bye] : []),
    ...unseatedIn(state, round).map(({ id }) => id),
  ]
  const tables = round.tables.map(({ players }) => players)
  for (; waiting[0] && waiting[1]; waiting.splice(0, 2)) tables.push([waiting[0], waiting[1]])
  return { kind: 'pairing', round: state.rounds.length, tables, bye: waiting[0] }
}
