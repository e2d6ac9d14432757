import { LIMITS } from '../model/limits'
import { findById, firstRepeat } from '../model/lists'
import type { Id } from '../model/values'
import {
  MOST_COLUMNS,
  type Change,
  type EventState,
  type EventTable,
  type GameResult,
  type Pair,
  type Pairing,
  type Round,
  type StoredEvent,
} from './event'

export type Deed = Exclude<Change, { kind: 'undo' | 'redo' | 'clock' }>

function isSamePair(a: Pair, b: Pair): boolean {
  return a[0] === b[0] ? a[1] === b[1] : a[0] === b[1] && a[1] === b[0]
}

export function tableOf(round: Round | undefined, players: Pair): EventTable | undefined {
  return round?.tables.find((table) => isSamePair(table.players, players))
}

export function seatedIn({ tables, bye }: Round): Id[] {
  return [...tables.flatMap(({ players }) => players), ...(bye ? [bye] : [])]
}

/** The same result, told from the table's first player. */
export function asSeated({ players, scores, concededBy }: GameResult, table: Pair): GameResult {
  return {
    players: table,
    scores: players[0] === table[0] ? scores : [scores[1], scores[0]],
    concededBy,
  }
}

function upserted<Item extends { id: Id }>(items: readonly Item[], fresh: readonly Item[]): Item[] {
  return [...new Map([...items, ...fresh].map((item) => [item.id, item])).values()]
}

function withRound(
  state: EventState,
  number: number,
  change: (round: Round) => Round | undefined,
): EventState | undefined {
  const round = state.rounds[number - 1]
  const changed = round && change(round)
  return changed && { ...state, rounds: state.rounds.with(number - 1, changed) }
}

function withResult(round: Round, players: Pair, result?: GameResult): Round | undefined {
  const table = tableOf(round, players)
  if (!table || (result?.concededBy && !players.includes(result.concededBy))) return undefined
  const scored = { players: table.players, result: result && asSeated(result, table.players) }
  return { ...round, tables: round.tables.map((each) => (each === table ? scored : each)) }
}

/** A pairing may not take away a table that has its result. */
function withPairing(
  state: EventState,
  { round: number, tables, bye }: Pairing,
): EventState | undefined {
  const before = state.rounds[number - 1]
  const round = {
    ...before,
    bye,
    tables: tables.map((players) => tableOf(before, players) ?? { players }),
  }
  const [seated, known] = [seatedIn(round), new Set(state.entrants.map(({ id }) => id))]
  const fits =
    [0, 1].includes(number - state.rounds.length) &&
    !firstRepeat(seated) &&
    seated.every((id) => known.has(id)) &&
    !before?.tables.some((table) => table.result && !round.tables.includes(table))
  return fits ? { ...state, rounds: [...state.rounds.slice(0, number - 1), round] } : undefined
}

/** Undefined if the deed does not fit the event as it stands. */
function withDeed(state: EventState, deed: Deed): EventState | undefined {
  switch (deed.kind) {
    case 'terms':
      return { ...state, terms: deed.terms }
    case 'entrants': {
      const entrants = upserted(state.entrants, deed.entrants)
      return entrants.length <= LIMITS.entrants ? { ...state, entrants } : undefined
    }
    case 'withdraw':
      if (state.rounds.some((round) => seatedIn(round).includes(deed.entrant))) return undefined
      return { ...state, entrants: state.entrants.filter(({ id }) => id !== deed.entrant) }
    case 'pairing':
      return withPairing(state, deed)
    case 'mission':
      return withRound(state, deed.round, (round) => ({ ...round, mission: deed.mission }))
    case 'result':
      return withRound(state, deed.round, (round) =>
        withResult(round, deed.result.players, deed.result),
      )
    case 'no-result':
      return withRound(state, deed.round, (round) => withResult(round, deed.players))
    case 'column': {
      const columns = upserted(state.columns, [
        { id: deed.id, name: deed.name, marks: new Map(deed.marks) },
      ])
      return columns.length <= MOST_COLUMNS ? { ...state, columns } : undefined
    }
    case 'no-column': {
      const columns = state.columns.filter(({ id }) => id !== deed.id)
      return {
        ...state,
        columns,
        rankBy: state.rankBy === deed.id || columns.length === 0 ? 'games' : state.rankBy,
      }
    }
    case 'rank-by':
      return ['games', 'sum'].includes(deed.by) || findById(state.columns, deed.by)
        ? { ...state, rankBy: deed.by }
        : undefined
  }
}

export interface Replayed {
  state: EventState
  /** What Undo and Redo would take back and bring back, with the event as it was before. */
  done?: { deed: Deed; before: EventState }
  undone?: { deed: Deed; before: EventState }
}

/** Undefined if any change does not fit. The clocks are outside undo, since time does not go back. */
export function replayEvent({ terms, changes }: StoredEvent): Replayed | undefined {
  let state: EventState = { terms, entrants: [], rounds: [], columns: [], rankBy: 'games' }
  const done: NonNullable<Replayed['done']>[] = []
  let undone: typeof done = []
  const clocks = new Map<number, Round['clock']>()
  for (const change of changes) {
    if (change.kind === 'clock') clocks.set(change.round, change.clock)
    else if (change.kind === 'undo') {
      const last = done.pop()
      if (!last) return undefined
      undone.push(last)
      state = last.before
    } else {
      const deed = change.kind === 'redo' ? undone.pop()?.deed : change
      const next = deed && withDeed(state, deed)
      if (!next) return undefined
      if (change.kind !== 'redo') undone = []
      if (change.kind === 'pairing' && change.round > state.rounds.length)
        clocks.delete(change.round)
      done.push({ deed, before: state })
      state = next
    }
  }
  const rounds = state.rounds.map((round, at) => ({ ...round, clock: clocks.get(at + 1) }))
  return { state: { ...state, rounds }, done: done.at(-1), undone: undone.at(-1) }
}
