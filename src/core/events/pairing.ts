import blossom from 'edmonds-blossom-fixed'
import type { Id } from '../model/values'
import { spellingOf } from '../queries/people'
import type { EventState, Pair, Pairing } from './event'
import { standingsOf } from './standings'

/** Makes one number of each list of costs, so that no amount of a later cost outweighs any of an earlier one. */
function combined(costs: readonly number[][], tables: number): number[] {
  const spans = (costs[0] ?? []).map(
    (_, at) => 1 + tables * costs.reduce((most, each) => Math.max(most, each[at] ?? 0), 0),
  )
  return costs.map((each) => each.reduce((total, cost, at) => total * (spans[at] ?? 1) + cost, 0))
}

/**
 * Pairs a round from the rounds before it. `lot` gives each entrant a random number, which orders
 * the first round.
 */
export function pairRound(state: EventState, round: number, lot: (entrant: Id) => number): Pairing {
  const earlier = state.rounds.slice(0, round - 1)
  const field = standingsOf({ ...state, rounds: earlier }, 'games')
    .filter(({ entrant }) => !entrant.hasDropped)
    .map(({ entrant: { id, group }, points }) => ({
      id,
      points,
      group: group && spellingOf(group),
      lot: round === 1 ? lot(id) : 0,
    }))
    .sort((a, b) => a.lot - b.lot)
  const met = new Set(
    earlier.flatMap(({ tables }) => tables.map(({ players }) => players.toSorted().join('\n'))),
  )

  // With an odd field, the vertex after the last is the bye.
  const edges = field.flatMap((a, i) => {
    const games = field.slice(i + 1).map((b, gap) => {
      const isRematch = met.has([a.id, b.id].sort().join('\n'))
      const costs = [
        Number(isRematch),
        0,
        Math.abs(a.points - b.points),
        Number(!!a.group && a.group === b.group),
        gap,
      ]
      return { ends: [i, i + 1 + gap] as const, costs }
    })
    const byes = earlier.filter(({ bye }) => bye === a.id).length
    const bye = {
      ends: [i, field.length] as const,
      costs: [0, (byes + 1) * field.length - 1 - i, 0, 0, 0],
    }
    return field.length % 2 ? [...games, bye] : games
  })
  const costs = combined(
    edges.map((edge) => edge.costs),
    Math.ceil(field.length / 2),
  )
  const most = costs.reduce((a, b) => Math.max(a, b), 0)
  const mates = blossom(
    edges.map(({ ends }, at) => [...ends, 1 + most - (costs[at] ?? 0)]),
    true,
  )

  const tables = field.flatMap(({ id }, at): Pair[] => {
    const mate = mates[at] ?? -1
    const other = mate > at && field[mate]
    return other ? [[id, other.id]] : []
  })
  return { kind: 'pairing', round, tables, bye: field[mates[field.length] ?? -1]?.id }
}
