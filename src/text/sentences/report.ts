import { isWonByCities } from '@/core/endings/endings'
import { roundOf } from '@/core/ledger/history'
import type { Ledger } from '@/core/ledger/ledger'
import { turningPoints } from '@/core/ledger/turning-points'
import { sidesOf } from '@/core/model/state'
import { MEASURES } from '@/core/queries/measures'
import { standingOf } from '@/core/queries/standing'
import { numberText, t } from '../i18n'
import { changeText, roundText } from './amounts'
import { longDateText } from './dates'
import { headline } from './headline'
import { dotted, namesIn } from './names'
import { victoryText } from './outcome'
import { rulesetText } from './rulesets'
import { scoreSheetLines } from './score-lines'
import { standingText } from './standing'
import { cityTracks, wayWonText } from './targets'

export interface PointWords {
  id: string
  when?: string
  title: string
  detail: string
}

export function turningPointWords(ledger: Ledger): PointWords[] {
  const { state } = ledger
  const names = namesIn(state)
  return turningPoints(ledger).map(({ played, why, measure, moves, leader }) => {
    const figures = moves
      .map(({ side, from, to }) => `${names.side(side).side}\u00a0${changeText(from, to)}`)
      .join(', ')
    const { victory } = played.after
    return {
      id: played.step.id,
      when: state.rules.turns && roundText(state.rules, roundOf(played)),
      // A target that has been held long enough wins as some turn ends, and whose turn it was says nothing.
      title:
        why === 'victory' && victory && played.step.action.kind === 'end-turn'
          ? wayWonText(victory)
          : headline(played, state),
      detail: dotted(
        why === 'victory' && victory && victoryText(state, victory),
        why === 'lead' && leader && t('report.lead', names.side(leader)),
        figures && t('report.moves', { measure: t(`report.measures.${measure}`), figures }),
      ),
    }
  })
}

/** The day on which the game was finished. */
export function finishedOnText({ course }: Ledger): string {
  return course ? longDateText(course.top.at) : ''
}

/** A finished game's report, as a message. */
export function reportText(name: string, ledger: Ledger): string {
  const { state } = ledger
  const { sheet, victory, races = [] } = state.result ?? {}
  const cities = sidesOf(state).map((side) => ({
    side,
    total: MEASURES['victory-cities'](state, side),
  }))
  const totals = (
    isWonByCities(state.rules) ? [{ kind: 'victory-cities' as const, scores: cities }] : races
  ).map(({ kind, scores }) =>
    t('report.moves', {
      measure: t(`report.measures.${kind}`),
      figures: scores
        .map(({ side, total }) => `${namesIn(state).side(side).side} ${numberText(total)}`)
        .join(', '),
    }),
  )
  const points = turningPointWords(ledger).map(
    ({ when, title, detail }) => `${dotted(when, title)} (${detail})`,
  )
  return [
    name,
    dotted(rulesetText(state.rules.id), finishedOnText(ledger)),
    standingText(standingOf(state)),
    ...(victory && victory.by !== 'concession' ? [wayWonText(victory)] : []),
    ...totals,
    ...cityTracks(state).flatMap((track) =>
      track.label ? t('effects.targetNow', { ...namesIn(state).side(track.side), ...track }) : [],
    ),
    ...(sheet ? scoreSheetLines(state, sheet) : []),
    ...(points.length > 0 ? ['', t('report.turningPoints'), ...points] : []),
  ].join('\n')
}
