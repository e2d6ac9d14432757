import { economiesOf, powersOf } from '@/core/model/powers'
import { playerToPlay, type State } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import { technologiesOf } from '@/core/powers/technologies'
import { resultOf } from '@/core/queries/score-sheet'
import { listText, t } from '@/text/i18n'
import { dotted, namesIn } from '@/text/sentences/names'
import { technologyText } from '@/text/sentences/technologies'
import { victoryCitiesTexts } from './board-cases'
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
  const economies = player ? economiesOf(state, player) : []
  if (state.result) return []
  switch (card) {
    case 'income':
      return economies.map((economy) => incomeText(state, economy, 'total'))
    case 'economies':
      return state.players
        .filter((each) => economiesOf(state, each).length > 1)
        .map((economy) => incomeText(state, economy, 'total'))
    case 'objectives':
      return economies.map((economy) => incomeText(state, economy, 'fromObjectives'))
    case 'research':
      return powersOf(state).flatMap(({ id }) => {
        const owned = technologiesOf(state, id).map((each) => technologyText(each.id))
        return owned.length > 0 ? dotted(namesIn(state).power(id), listText(owned)) : []
      })
    case 'ending':
      return victoryCitiesTexts(state)
    case 'verdict':
      return standingLines(state)
    default:
      return []
  }
}
