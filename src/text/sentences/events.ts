import type { Deed } from '@/core/events/changes'
import type { EventState, GameResult } from '@/core/events/event'
import { separatedBy, standingsOf, winnerOf, type EntrantStanding } from '@/core/events/standings'
import { findById } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import type { Cell } from '@/formats/files/csv'
import { listText, numberText, t } from '../i18n'
import { signedText } from './amounts'
import { dotted } from './names'

export function entrantName({ entrants }: EventState, id: Id | undefined): string {
  return findById(entrants, id)?.name ?? ''
}

export function scoreText({ scores }: GameResult): string {
  return scores.map(numberText).join(' – ')
}

export function resultText(state: EventState, result: GameResult): string {
  const [first, second] = result.players.map((id) => entrantName(state, id))
  return `${first} ${scoreText(result)} ${second}`
}

/** The totals alone would make a concession look like a draw, or like a win for the one who gave up. */
function wholeResultText(state: EventState, result: GameResult): string {
  return dotted(resultText(state, result), result.concededBy && tableOutcomeText(state, result))
}

export function tableOutcomeText(
  state: EventState,
  result: GameResult,
  called = (name: string): string => name,
): string {
  const winner = winnerOf(state.terms, result)
  if (result.concededBy)
    return t('event.conceded', { name: called(entrantName(state, result.concededBy)) })
  return winner ? t('event.won', { name: called(entrantName(state, winner)) }) : t('event.drawn')
}

/** What a change did to the event as it was before. */
export function deedText(deed: Deed, before: EventState): string {
  switch (deed.kind) {
    case 'result':
      return wholeResultText(before, deed.result)
    case 'entrants': {
      const [only] = deed.entrants
      if (!only || deed.entrants.length > 1)
        return t('event.deeds.entered', { count: deed.entrants.length })
      const was = findById(before.entrants, only.id)
      const dropping = only.hasDropped ? 'dropped' : 'returned'
      return t(
        `event.deeds.${!was ? 'arrived' : !was.hasDropped === !only.hasDropped ? 'edited' : dropping}`,
        { name: only.name },
      )
    }
    case 'withdraw':
      return t('event.deeds.withdraw', { name: entrantName(before, deed.entrant) })
    case 'pairing':
      return t(deed.round > before.rounds.length ? 'event.deeds.paired' : 'event.deeds.reseated', {
        round: deed.round,
      })
    case 'column':
      return t('event.deeds.column', { name: deed.name })
    default:
      return t(`event.deeds.${deed.kind}`)
  }
}

export function rankedByText({ columns }: EventState, by: Id): string {
  return findById(columns, by)?.name ?? t(by === 'sum' ? 'event.bySum' : 'event.byGames')
}

/** Why a player stands where they do among those with the same score. */
export function tieBreakText(standings: readonly EntrantStanding[], at: number): string[] {
  const own = standings[at]
  if (!own) return []
  const equals = standings.filter((other) => other !== own && other.rank === own.rank)
  const neighbours = [
    standings.findLast(({ rank }) => rank < own.rank),
    standings.find(({ rank }) => rank > own.rank),
  ]
  const lines = neighbours.flatMap((other) => {
    const measure = other && separatedBy(own, other)
    if (!other || !measure || measure === 'score') return []
    const figure = measure === 'margin' ? signedText : numberText
    const values = {
      name: other.entrant.name,
      by: t(`event.measures.${measure}`),
      own: figure(own[measure]),
      theirs: figure(other[measure]),
    }
    return t(other.rank < own.rank ? 'event.behind' : 'event.ahead', values)
  })
  if (equals.length > 0)
    lines.push(
      t('event.shares', {
        names: listText(equals.slice(0, 3).map(({ entrant }) => entrant.name)),
        count: equals.length,
      }),
    )
  return lines.length > 0 ? lines : [t('event.noTie')]
}

export function pairingRows(state: EventState, round: number): Cell[][] {
  const { tables = [], bye } = state.rounds[round - 1] ?? {}
  return [
    [
      t('event.tableWord'),
      t('event.player'),
      t('verdict.unitPoints'),
      t('verdict.unitPoints'),
      t('event.player'),
      t('event.result'),
    ],
    ...tables.map(({ players: [a, b], result }, at) => [
      at + 1,
      entrantName(state, a),
      ...(result?.scores ?? ['', '']),
      entrantName(state, b),
      result ? tableOutcomeText(state, result) : '',
    ]),
    ...(bye ? [['', entrantName(state, bye), '', '', '', t('event.bye')]] : []),
  ]
}

export function standingRows(state: EventState): Cell[][] {
  const headings = (['rank', 'player', 'group', 'points', 'margin', 'opponents'] as const).map(
    (key) => t(`event.${key}`),
  )
  const hasSum = state.rankBy === 'sum'
  return [
    [...headings, ...state.columns.map(({ name }) => name), ...(hasSum ? [t('event.bySum')] : [])],
    ...standingsOf(state).map(({ rank, entrant, points, margin, opponents, score }) => [
      ...[rank, entrant.name, entrant.group ?? '', points, margin, opponents],
      ...state.columns.map(({ marks }) => marks.get(entrant.id) ?? ''),
      ...(hasSum ? [score] : []),
    ]),
  ]
}

export function pairingsText(state: EventState, round: number): string {
  const { tables = [], bye, mission } = state.rounds[round - 1] ?? {}
  const lines = tables.map(({ players: [a, b], result }, at) => {
    const game = result
      ? wholeResultText(state, result)
      : t('setup.against', { first: entrantName(state, a), second: entrantName(state, b) })
    return dotted(t('event.table', { number: at + 1 }), game)
  })
  const heading = dotted(t('event.roundOfEvent', { name: state.terms.name, round }), mission?.name)
  return [
    heading,
    ...lines,
    ...(bye ? [dotted(t('event.bye'), entrantName(state, bye))] : []),
  ].join('\n')
}

export function standingsText(state: EventState): string {
  const lines = standingsOf(state).map(({ rank, entrant, score, margin }) =>
    dotted(`${rank}. ${entrant.name}`, numberText(score), signedText(margin)),
  )
  return [
    dotted(state.terms.name, t('event.standings'), rankedByText(state, state.rankBy)),
    ...lines,
  ].join('\n')
}
