import type { Troop } from '@/core/odds/battle'
import { t } from '../i18n'
import { unitText } from './units'

/** "2 × Tank, 3 × Infantry" */
export function troopsText(troops: readonly Troop[]): string {
  return troops
    .map(({ unit, count }) => t('odds.troop', { unit: unitText(unit), count }))
    .join(', ')
}
