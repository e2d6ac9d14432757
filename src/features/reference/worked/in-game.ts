import { playerToPlay, sidesOf, type State } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import { resultOf } from '@/core/queries/score-sheet'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { victoryCitiesText } from './board-cases'
import { incomeText } from './income-cases'

function standingLines(state: State): string[] {
  const verdict = resultOf(state).sheet?.verdict
  if (!verdict?.leader) return verdict ? [t('verdict.level')] : []
  const leader = namesIn(state).side(verdict.leader)
  return [
    t('verdict.leads', { ...leader, lead: verdict.lead }),
    verdict.winner ? t('verdict.winning', leader) : t('verdict.drawing'),
  ]
}

/** How a card's rule stands in the open game, for the cards that have such a figure. */
export function inGame(card: RuleId, state: State): string[] {
  const player = playerToPlay(state)
  if (state.result) return []
  switch (card) {
    case 'income':
      return player ? [incomeText(state, player, 'total')] : []
    case 'objectives':
      return player ? [incomeText(state, player, 'fromObjectives')] : []
    case 'ending':
      return sidesOf(state).flatMap((side) => victoryCitiesText(state, side) ?? [])
    case 'verdict':
      return standingLines(state)
    default:
      return []
  }
}
