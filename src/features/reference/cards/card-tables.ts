import { armorFirepower } from '@/core/blocks/hex'
import { groupBy } from '@/core/model/lists'
import type { BlockRules, BuildingRules, Ruleset, UnitPointRules } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import {
  FACILITY_KINDS,
  LAND_TERRAINS,
  SETTLEMENTS,
  TERRAINS,
  type RuleId,
} from '@/core/model/vocabulary'
import { isVictoryCity } from '@/core/places/ownership'
import { PASSAGES } from '@/core/rulesets/board-facts'
import { drawMargin, verdictOf } from '@/core/unit-points/verdict'
import { numberText, t } from '@/text/i18n'
import type { TextKey } from '@/text/keys'
import { moneyText } from '@/text/sentences/amounts'
import { listText, namesIn } from '@/text/sentences/names'
import { buildingText, facilityOutput } from '@/text/sentences/places'
import { unitText } from '@/text/sentences/units'

export interface RuleTable {
  head: string[]
  rows: (string | number)[][]
}

function texts(...keys: TextKey[]): string[] {
  return keys.map((key) => t(key))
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
  return {
    head: texts('reference.heads.terrain', 'reference.heads.hex', 'reference.heads.hexside'),
    rows: [...terrains, coast, ...settled],
  }
}

function units({ production }: Ruleset): RuleTable {
  const rows = (production?.units ?? []).map(({ id, cost, stats }) => [
    unitText(id),
    cost,
    ...Object.values(stats ?? {}),
  ])
  return {
    head: texts(
      'reference.heads.unit',
      'reference.heads.cost',
      'reference.heads.attack',
      'reference.heads.defence',
      'reference.heads.move',
      'reference.heads.hitPoints',
    ),
    rows,
  }
}

function ranges({ production }: Ruleset): RuleTable {
  const rows = groupBy(production?.units ?? [], ({ stats }) => stats?.move).map((alike) => [
    alike.map(({ id }) => unitText(id)).join(', '),
    alike[0].stats?.move ?? '–',
  ])
  return { head: texts('reference.heads.unit', 'reference.heads.move'), rows }
}

function armor(blocks: BlockRules): RuleTable {
  const rows = LAND_TERRAINS.map((terrain) => [
    t(`terrain.${terrain}`),
    ...([null, 'town'] as const).map((settlement) =>
      t('aide.ground', {
        firepower: armorFirepower(blocks, { terrain, settlement, coastal: false }),
      }),
    ),
  ])
  return {
    head: texts('reference.heads.terrain', 'reference.heads.open', 'reference.heads.settled'),
    rows,
  }
}

function damage({ deactivatedAt, destroyedAt }: BuildingRules): RuleTable {
  const range = (from: number, to: number): string => [...new Set([from, to])].join('–')
  const rows = [
    [t('status.functional'), range(0, deactivatedAt - 1)],
    [t('status.deactivated'), range(deactivatedAt, destroyedAt - 1)],
    [t('status.destroyed'), destroyedAt],
  ]
  return { head: texts('reference.heads.facility', 'reference.heads.damage'), rows }
}

/** The leads on either side of the line. */
function verdicts(rules: UnitPointRules): RuleTable {
  const margin = drawMargin(rules)
  const leads = new Set([Math.max(0, Math.ceil(margin) - 1), margin, Math.floor(margin) + 1])
  const rows = [...leads].map((lead) => {
    const { winner } = verdictOf(rules, [
      { side: 'ahead', total: lead },
      { side: 'behind', total: 0 },
    ])
    return [numberText(lead), t(winner ? 'reference.win' : 'verdict.draw')]
  })
  return { head: texts('reference.heads.lead', 'reference.heads.result'), rows }
}

function powers(setup: Setup): RuleTable {
  const rows = setup.players.map(({ id, name, treasury }) => [
    namesIn(setup).of(name),
    treasury,
    setup.places.filter((place) => place.owner === id && isVictoryCity(place)).length,
  ])
  return {
    head: texts('reference.heads.power', 'reference.heads.treasury', 'reference.heads.factories'),
    rows,
  }
}

function passages(setup: Setup): RuleTable {
  const names = namesIn(setup)
  const rows = PASSAGES.map(({ id, zones, places }) => [
    t(`reference.passages.${id}`),
    zones.join('–'),
    listText(places.map((place) => names.place(place))),
  ])
  return {
    head: texts('reference.heads.passage', 'reference.heads.zones', 'reference.heads.hold'),
    rows,
  }
}

export function tableFor(card: RuleId, rules: Ruleset, setup: Setup): RuleTable | undefined {
  const { blocks, buildings, production, unitPoints } = rules
  switch (card) {
    case 'armor':
      return blocks && armor(blocks)
    case 'damage':
      return buildings && damage(buildings)
    case 'verdict':
      return unitPoints && verdicts(unitPoints)
    case 'board':
      return powers(setup)
    case 'canals':
      return passages(setup)
    case 'movement':
      return rules.board && ranges(rules)
    case 'costs':
      if (!blocks) return units(rules)
      return (
        production && {
          head: texts('reference.heads.types', 'reference.heads.step'),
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
          head: texts('reference.heads.facility', 'reference.heads.cost', 'reference.heads.turn'),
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
          head: texts('reference.heads.base', 'reference.heads.air'),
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
