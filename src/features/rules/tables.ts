import { t } from '@/app/i18n'
import { moneyText } from '@/app/words/amounts'
import { buildingText, facilityOutput } from '@/app/words/places'
import { unitText } from '@/app/words/units'
import { groupBy } from '@/core/model/lists'
import type { BlockRules, Ruleset } from '@/core/model/ruleset'
import { FACILITY_KINDS, SETTLEMENTS, TERRAINS, type RuleId } from '@/core/model/vocabulary'

export interface RuleTable {
  head: string[]
  rows: (string | number)[][]
}

function heads(...names: string[]): string[] {
  return names.map((name) => t(`reference.heads.${name}`))
}

function stacking({ stacking }: BlockRules): RuleTable {
  const terrains = TERRAINS.map((terrain) => {
    const { hex, hexside } = stacking.terrain[terrain]
    return [t(`terrain.${terrain}`), hex || '–', hexside || '–']
  })
  const settled = (['town', 'city'] as const).map((kind) => [
    t(`settlements.${kind}`),
    stacking[kind],
    t('reference.asTerrain'),
  ])
  const coast = [t('reference.coast'), stacking.coastal.hex, stacking.coastal.hexside]
  return { head: heads('terrain', 'hex', 'hexside'), rows: [...terrains, coast, ...settled] }
}

export function tableFor(card: RuleId, rules: Ruleset): RuleTable | undefined {
  const { blocks, buildings, production } = rules
  switch (card) {
    case 'costs':
      return (
        production && {
          head: heads('types', 'step'),
          rows: groupBy(production.units, ({ cost }) => cost)
            .sort((a, b) => a[0].cost - b[0].cost)
            .map((units) => [
              units.map(({ id }) => unitText(id)).join(', '),
              moneyText(rules, units[0].cost),
            ]),
        }
      )
    case 'building':
      return (
        buildings && {
          head: heads('facility', 'cost', 'turn'),
          rows: FACILITY_KINDS.map((kind) => [
            buildingText(kind),
            moneyText(rules, buildings.facilities[kind].cost),
            facilityOutput(buildings, kind),
          ]),
        }
      )
    case 'stacking':
      return blocks && stacking(blocks)
    case 'basing':
      return (
        blocks && {
          head: heads('base', 'air'),
          rows: [
            ...SETTLEMENTS.map((kind) => [t(`settlements.${kind}`), blocks.basing[kind]]),
            [unitText('carrier'), blocks.basing.carrier],
          ],
        }
      )
    default:
      return undefined
  }
}
