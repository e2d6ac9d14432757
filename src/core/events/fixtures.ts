import * as v from 'valibot'
import { findById } from '../model/lists'
import { FixtureSchema, MissionSchema, type Fixture } from '../model/mission'
import { sameData } from '../model/plain-data'
import type { State } from '../model/state'
import { IdSchema, LabelSchema, type Id } from '../model/values'
import { asSeated, tableOf } from './changes'
import { GameResultSchema, TermsSchema, type EventState, type GameResult, type Pair } from './event'

// What passes between the organiser's phone and a table's.

/** All that a table's battle starts from. */
export const BriefingSchema = v.object({
  fixture: FixtureSchema,
  names: v.tuple([LabelSchema, LabelSchema]),
  limit: TermsSchema.entries.limit,
  marginPercent: TermsSchema.entries.marginPercent,
  mission: v.optional(MissionSchema),
})
export type Briefing = v.InferOutput<typeof BriefingSchema>

export const ReportSchema = v.object({
  event: IdSchema,
  round: FixtureSchema.entries.round,
  result: GameResultSchema,
})
export type Report = v.InferOutput<typeof ReportSchema>

export function briefingFor(
  event: Id,
  { terms, entrants, rounds }: EventState,
  round: number,
  players: Pair,
): Briefing {
  const name = (id: Id): string => findById(entrants, id)?.name ?? id
  return {
    fixture: { event, eventName: terms.name, round, entrants: players },
    names: [name(players[0]), name(players[1])],
    limit: terms.limit,
    marginPercent: terms.marginPercent,
    mission: rounds[round - 1]?.mission,
  }
}

/** Undefined until the battle is finished. */
export function reportOf(
  { event, round, entrants }: Fixture,
  { players, result }: State,
): Report | undefined {
  if (!result?.sheet) return undefined
  const [a = 0, b = 0] = players.map(
    ({ side }) => result.sheet?.scores.find((each) => each.side === side)?.total,
  )
  const loser =
    result.victory?.by === 'concession'
      ? players.findIndex(({ side }) => side !== result.winner)
      : -1
  return {
    event,
    round,
    result: { players: entrants, scores: [a, b], concededBy: entrants[loser] },
  }
}

export type ReportCheck =
  | { is: 'other-event' | 'no-table' }
  | {
      is: 'new' | 'known' | 'different'
      isEarlier: boolean
      table: number
      result: GameResult
      was?: GameResult
    }

/** How a table's report stands to what the event has. */
export function checkReport(event: Id, { rounds }: EventState, report: Report): ReportCheck {
  if (report.event !== event) return { is: 'other-event' }
  const round = rounds[report.round - 1]
  const table = tableOf(round, report.result.players)
  if (!round || !table) return { is: 'no-table' }
  const result = asSeated(report.result, table.players)
  const is = !table.result ? 'new' : sameData(table.result, result) ? 'known' : 'different'
  return {
    is,
    isEarlier: report.round < rounds.length,
    table: round.tables.indexOf(table) + 1,
    result,
    was: table.result,
  }
}
