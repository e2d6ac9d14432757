import { exact, findById, sum } from '../model/lists'
import type { Id } from '../model/values'
import { VERDICT } from '../rulesets/common/sections'
import { verdictOf } from '../unit-points/verdict'
import type { Entrant, EventState, GameResult, Terms } from './event'

export type Outcome = 'win' | 'draw' | 'loss'

export interface PlayedRound {
  round: number
  outcome: Outcome
  margin: number
  /** A bye has none. */
  opponent?: Id
}

/** What orders the standings, the weightiest first. `score` is the column or the sum that they are ranked by. */
const RANKING_KEYS = ['score', 'points', 'margin', 'opponents'] as const
export type RankingKey = (typeof RANKING_KEYS)[number]

export interface EntrantStanding extends Record<RankingKey, number> {
  entrant: Entrant
  rank: number
  played: PlayedRound[]
}

export function winnerOf(
  { limit, marginPercent }: Terms,
  { players, scores, concededBy }: GameResult,
): Id | null {
  if (concededBy) return players.find((id) => id !== concededBy) ?? null
  const totals = players.map((side, at) => ({ side, total: scores[at] ?? 0 }))
  return verdictOf({ ...VERDICT, pointLimit: limit, marginPercent }, totals).winner
}

function playedRounds({ terms, rounds, entrants }: EventState): Map<Id, PlayedRound[]> {
  const played = new Map<Id, PlayedRound[]>(entrants.map(({ id }) => [id, []]))
  for (const [at, { tables, bye }] of rounds.entries()) {
    if (bye) played.get(bye)?.push({ round: at + 1, outcome: 'win', margin: 0 })
    for (const result of tables.flatMap((table) => table.result ?? [])) {
      const { players, scores } = result
      const winner = winnerOf(terms, result)
      for (const [own, other] of [
        [0, 1],
        [1, 0],
      ] as const)
        played.get(players[own])?.push({
          round: at + 1,
          outcome: !winner ? 'draw' : winner === players[own] ? 'win' : 'loss',
          margin: exact(scores[own] - scores[other]),
          opponent: players[other],
        })
    }
  }
  return played
}

/** The first measure on which two differ. Players who differ on none share a rank. */
export function separatedBy(a: EntrantStanding, b: EntrantStanding): RankingKey | undefined {
  return RANKING_KEYS.find((measure) => a[measure] !== b[measure])
}

export function standingsOf(state: EventState, by: Id = state.rankBy): EntrantStanding[] {
  const rounds = playedRounds(state)
  const pointsOf = (id = ''): number =>
    sum(rounds.get(id) ?? [], ({ outcome }) => state.terms[outcome])
  const column = findById(state.columns, by)
  const standings = state.entrants.map((entrant): EntrantStanding => {
    const played = rounds.get(entrant.id) ?? []
    const points = pointsOf(entrant.id)
    const marks = sum(
      column ? [column] : by === 'sum' ? state.columns : [],
      (each) => each.marks.get(entrant.id) ?? 0,
    )
    return {
      entrant,
      played,
      points,
      score: column ? marks : exact(points + marks),
      margin: sum(played, ({ margin }) => margin),
      opponents: sum(played, ({ opponent }) => pointsOf(opponent)),
      rank: 0,
    }
  })
  standings.sort((a, b) => {
    const measure = separatedBy(a, b)
    return measure ? b[measure] - a[measure] : 0
  })
  for (const [at, standing] of standings.entries()) {
    const above = standings[at - 1]
    standing.rank = above && !separatedBy(above, standing) ? above.rank : at + 1
  }
  return standings
}

/** Every round that was planned has been played, with all its results in. */
export function isOver({ terms, rounds }: EventState): boolean {
  return (
    rounds.length >= terms.rounds &&
    rounds.every(({ tables }) => tables.every(({ result }) => result))
  )
}
