import { firingOrder } from '@/core/blocks/firing'
import type { BlockRules } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { listText, t } from '../i18n'
import { unitText } from './units'

export function typesText(units: readonly Id[]): string {
  return listText(units.map(unitText))
}

export function responderText({ response }: BlockRules): string {
  return typesText(response.units)
}

export function firingOrderText({ firing }: BlockRules): string {
  return firingOrder(firing)
    .map(({ id, elite }) => (elite ? t('aide.eliteName', { name: unitText(id) }) : unitText(id)))
    .join(', ')
}
