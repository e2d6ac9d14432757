import type { State } from '@/core/model/state'
import { resultOf } from '@/core/queries/score-sheet'
import { ranked } from '@/core/unit-points/verdict'
import { t } from '../i18n'
import { namesIn } from './names'

/** The result of a game that nobody has won outright, and that Unit Points do not decide. */
export function outcomeText(state: State): string {
  const { winner, races } = resultOf(state)
  const race = races?.find(({ kind }) => kind === 'running-total')
  if (!race) return t('verdict.noWinner')
  const [first, second] = ranked(race.scores).map(({ total }) => total)
  return t(winner ? 'races.wins' : 'races.draw', {
    ...(winner && namesIn(state).side(winner)),
    first,
    second,
  })
}
