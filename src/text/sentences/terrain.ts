import type { BlockRules } from '@/core/model/ruleset'
import { listText, t } from '../i18n'

/** "clear or desert" */
export function openTerrainText({ armor }: BlockRules): string {
  return listText(
    armor.openTerrain.map((terrain) => t(`terrain.within.${terrain}`)),
    'disjunction',
  )
}
