import type { BlockRules } from '@/core/model/ruleset'
import { t } from '../i18n'
import { listText } from './names'

/** "clear or desert" */
export function openTerrainText({ armor }: BlockRules): string {
  return listText(
    armor.openTerrain.map((terrain) => t(`terrain.within.${terrain}`)),
    'disjunction',
  )
}
