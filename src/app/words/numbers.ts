import type { NumberTarget } from '@/core/actions/set-number'
import { t } from '../i18n'
import type { Names } from './names'
import { buildingWords } from './places'

/** The name of a number that can be set by hand. */
export function numberLabel(target: NumberTarget, names: Names): string {
  return t(`numbers.${target.number}`, {
    ...('player' in target && { player: names.player(target.player) }),
    ...('place' in target && {
      place: names.place(target.place),
      ...buildingWords(target.building),
    }),
  })
}
