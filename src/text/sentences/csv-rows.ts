import { noteOf } from '@/core/actions/action'
import { playedInOrder } from '@/core/ledger/course'
import { roundOf } from '@/core/ledger/history'
import type { Ledger } from '@/core/ledger/ledger'
import { visibleTo } from '@/core/ledger/visibility'
import { findById } from '@/core/model/lists'
import { treasuriesOf } from '@/core/model/powers'
import { sidesOf } from '@/core/model/state'
import { MEASURES, winningMeasures } from '@/core/queries/measures'
import type { Cell } from '@/formats/files/csv'
import { t, unhyphenated } from '../i18n'
import { consequencesOf } from './consequences'
import { headline } from './headline'
import { dotted, namesIn } from './names'

/** Swedish writes a time as ISO does, which every spreadsheet reads. */
function timeCell(at: number): string {
  const date = new Date(at)
  return Number.isNaN(date.getTime()) ? '' : date.toLocaleString('sv')
}

/** A header, and a row for each step that stands, as the whole table may see it. */
export function csvRows({ course, opening, state }: Ledger): Cell[][] {
  const { rules } = state
  const names = namesIn(state)
  const purses = rules.treasury ? treasuriesOf(state) : []
  const scores = winningMeasures(rules).flatMap((measure) =>
    sidesOf(state).map((side) => ({ measure, side })),
  )
  const head = [
    t('report.columns.number'),
    t('report.columns.time'),
    ...(rules.turns
      ? [t(`report.columns.${rules.turns.counted}`), t('report.columns.player')]
      : []),
    t('report.columns.entry'),
    // Spreadsheets find this column by its heading, so it keeps the word that the screens have dropped.
    ...purses.map(({ id }) => t('log.cashColumn', { player: names.player(id) })),
    ...scores.map(({ measure, side }) =>
      t('report.moves', {
        measure: t(`report.measures.${measure}`),
        figures: names.side(side).side,
      }),
    ),
    t('report.columns.details'),
    t('report.columns.remarks'),
  ]

  const rows = Array.from(playedInOrder(opening, course), (played, index): Cell[] => {
    const { before, after, amended, at } = played
    const { action, effects, overruled } = visibleTo(played.step, null, state)
    const details = consequencesOf(effects, before, after).map(({ title, detail }) =>
      detail ? `${title} (${detail})` : title,
    )
    return [
      index + 1,
      timeCell(at),
      ...(rules.turns ? [roundOf(played), 'actor' in action ? names.power(action.actor) : ''] : []),
      headline(played, state),
      ...purses.map(({ id }) => findById(after.players, id)?.treasury ?? 0),
      ...scores.map(({ measure, side }) => MEASURES[measure](after, side)),
      dotted(...details),
      dotted(
        noteOf(action),
        overruled && t('log.overruled'),
        amended && t(`correction.${amended}`),
      ),
    ]
  })
  return [head, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'string' ? unhyphenated(cell) : cell)),
  )
}
