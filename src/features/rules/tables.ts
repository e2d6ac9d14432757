import { t } from '@/app/i18n'
import { moneyText } from '@/app/words/amounts'
import type { Names } from '@/app/words/names'
import { objectiveTitle, termsText } from '@/app/words/objectives'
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

function units({ production }: Ruleset): RuleTable {
  const rows = (production?.units ?? []).map(({ id, cost, stats }) => [
    unitText(id),
    cost,
    ...Object.values(stats ?? {}),
  ])
  return { head: heads('unit', 'cost', 'attack', 'defence', 'move', 'hitPoints'), rows }
}

export function tableFor(card: RuleId, rules: Ruleset, names: Names): RuleTable | undefined {
  const { blocks, buildings, production } = rules
  switch (card) {
    case 'objectives':
      return {
        head: heads('objective', 'pays'),
        rows: (rules.objectives ?? []).map((each) => [
          t('reference.objective', {
            player: names.player(each.player),
            title: objectiveTitle(each.id),
            terms: termsText(each, names),
          }),
          each.amount,
        ]),
      }
    case 'costs':
      if (!blocks) return units(rules)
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
            facilityOutput(rules, kind),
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
