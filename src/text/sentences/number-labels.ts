import type { NumberTarget } from '@/core/actions/set-number'
import { roundWordOf } from '@/core/model/ruleset'
import type { State } from '@/core/model/state'
import { t } from '../i18n'
import { buildingWords } from './buildings'
import { namesIn, possessive } from './names'

/** The name of a number that can be set by hand. */
export function numberLabel(target: NumberTarget, state: State): string {
  const names = namesIn(state)
  if (target.number === 'round') return t(`numbers.round-${roundWordOf(state.rules)}`)
  if (target.number === 'running-total' || target.number === 'victory-points')
    return t('numbers.score', {
      race: t(`report.measures.${target.number}`),
      side: names.side(target.side).side,
    })
  if ('side' in target && target.side) return t('numbers.side-target', names.side(target.side))
  return t(`numbers.${target.number}`, {
    ...('player' in target && { whose: possessive(names.player(target.player)) }),
    ...('place' in target && {
      place: names.place(target.place),
      ...buildingWords(target.building),
    }),
  })
}
