import { armorFirepower } from '@/core/blocks/hex'
import { takesCityTargets } from '@/core/endings/endings'
import { facilityTypeOf, isIndustry, type BuildingRules } from '@/core/model/buildings'
import { findById, groupBy } from '@/core/model/lists'
import { treasuriesOf } from '@/core/model/powers'
import type { BlockRules, Ruleset, UnitPointRules } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { LAND_TERRAINS, SETTLEMENTS, TERRAINS, type RuleId } from '@/core/model/vocabulary'
import { stoppedAt } from '@/core/places/buildings'
import { isVictoryCity } from '@/core/places/ownership'
import { drawMargin, verdictOf } from '@/core/unit-points/verdict'
import { listText, numberText, t } from '@/text/i18n'
import type { TextKey } from '@/text/keys'
import { moneyText } from '@/text/sentences/amounts'
import { buildingText, facilityOutput } from '@/text/sentences/buildings'
import { namesIn } from '@/text/sentences/names'
import { unitText } from '@/text/sentences/units'
import { passagesIn } from './rule-facets'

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

function damage(rules: BuildingRules): RuleTable {
  const { id, maxDamage, isDestructible } = facilityTypeOf(rules)
  const deactivatedAt = stoppedAt(rules, id)
  const range = (from: number, to: number): string => [...new Set([from, to])].join('–')
  const rows = isDestructible
    ? [
        [t('status.functional'), range(0, deactivatedAt - 1)],
        [t('status.deactivated'), range(deactivatedAt, maxDamage - 1)],
        [t('status.destroyed'), maxDamage],
      ]
    : [
        [t('status.operative'), range(0, deactivatedAt - 1)],
        [t('status.inoperative'), range(deactivatedAt, maxDamage)],
      ]
  return {
    head: texts(
      isDestructible ? 'reference.heads.facility' : 'reference.heads.base',
      'reference.heads.damage',
    ),
    rows,
  }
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

function powers(rules: Ruleset, setup: Setup): RuleTable {
  const rows = treasuriesOf(setup).map(({ id, name, treasury }) => [
    namesIn(setup).of(name),
    treasury,
    setup.places.filter((place) => place.owner === id && isVictoryCity(rules, place)).length,
  ])
  return {
    head: texts(
      'reference.heads.power',
      'reference.heads.treasury',
      takesCityTargets(rules) ? 'reference.heads.factories' : 'victoryCities.title',
    ),
    rows,
  }
}

function capitals(seats: NonNullable<Ruleset['capitals']>, setup: Setup): RuleTable {
  const names = namesIn(setup)
  const rows = seats.map(({ player, place }) => [
    names.player(player),
    findById(setup.places, place)?.geography?.city ?? names.place(place),
  ])
  return { head: texts('reference.heads.power', 'place.capital'), rows }
}

function passages(setup: Setup): RuleTable {
  const names = namesIn(setup)
  const rows = passagesIn(setup).map(({ id, zones, places }) => [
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
      return powers(rules, setup)
    case 'capitals':
      return rules.capitals && capitals(rules.capitals, setup)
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
          head: texts(
            takesCityTargets(rules) ? 'reference.heads.facility' : 'reasons.building',
            'reference.heads.cost',
            'reference.heads.turn',
          ),
          rows: buildings.types.flatMap((type) =>
            type.cost === undefined
              ? []
              : [
                  [
                    buildingText(type.id),
                    moneyText(rules, type.cost),
                    isIndustry(type)
                      ? t('buildings.units.anything', { count: type.slots })
                      : facilityOutput(rules, type.id) || '–',
                  ],
                ],
          ),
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
