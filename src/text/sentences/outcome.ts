import type { Result, Victory } from '@/core/model/result'
import { sidesOf, type State } from '@/core/model/state'
import { resultOf } from '@/core/queries/score-sheet'
import { ranked } from '@/core/unit-points/verdict'
import { t } from '../i18n'
import { namesIn } from './names'
import { wayWonText } from './targets'

/** A game that was conceded is won, but not outright. */
export function victoryText(state: State, { side, by }: Victory): string {
  return t(by === 'concession' ? 'verdict.wins' : 'verdict.winsOutright', namesIn(state).side(side))
}

/** With more than one loser, the app is not told who gave up. */
function howWon(state: State, victory: Victory): string {
  const { side, by } = victory
  const [loser, ...others] = sidesOf(state).filter((each) => each !== side)
  return by === 'concession' && loser && others.length === 0
    ? t('verdict.conceded', namesIn(state).side(loser))
    : wayWonText(victory)
}

/** Who won, and how. */
export function resultWords(state: State, result: Result): { title: string; detail?: string } {
  const { victory, winner, sheet, races } = result
  if (victory) return { title: victoryText(state, victory), detail: howWon(state, victory) }
  const scores = (sheet ?? races?.find(({ kind }) => kind === 'running-total'))?.scores
  if (!scores) return { title: t('verdict.noWinner') }
  const [first, second] = ranked(scores).map(({ total }) => total)
  return {
    title: winner ? t('verdict.wins', namesIn(state).side(winner)) : t('verdict.draw'),
    detail:
      winner && sheet ? t('verdict.by', sheet.verdict) : t('verdict.finalScore', { first, second }),
  }
}

/** The same in one line, for the game as it stands. */
export function outcomeText(state: State): string {
  const { title, detail } = resultWords(state, resultOf(state))
  return detail ? t('verdict.outcome', { title, detail }) : title
}
