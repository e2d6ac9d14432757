import { buildingType, isIndustry, type BuildingRules } from '@/core/model/buildings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Building } from '@/core/model/state'
import type { BuildingKind } from '@/core/model/vocabulary'
import {
  repairToWork,
  slotsOf,
  statusOf,
  stoppedAt,
  type BuildingStatus,
} from '@/core/places/buildings'
import { optionalTextIn, t } from '../i18n'
import { moneyText } from './amounts'
import { piecesOf } from './units'

export interface StatusWords {
  kind: BuildingStatus | 'reduced'
  text: string
}

export function buildingText(kind: BuildingKind): string {
  return optionalTextIn('buildings.*', kind) ?? kind
}

/** The values for a sentence about a building, which may name it first or further on. */
export function buildingWords(kind: BuildingKind): { Building: string; building: string } {
  return {
    Building: buildingText(kind),
    building: optionalTextIn('buildings.*', `within.${kind}`) ?? kind,
  }
}

export function statusWords(rules: BuildingRules, building: Building): StatusWords {
  const [kind, type] = [statusOf(rules, building), buildingType(rules, building.kind)]
  if (type.builds.kind === 'nothing')
    return { kind, text: t(kind === 'functional' ? 'status.operative' : 'status.inoperative') }
  if (!isIndustry(type)) return { kind, text: t(`status.${kind}`) }
  if (kind !== 'functional') return { kind, text: t('status.stopped') }
  const text = t('status.builds', { slots: slotsOf(rules, building), of: type.slots })
  return { kind: building.damage > 0 ? 'reduced' : kind, text }
}

/** Nothing for one that builds nothing. */
export function facilityOutput(rules: Ruleset, kind: BuildingKind): string {
  const { slots: count, builds } = buildingType(rules.buildings, kind)
  return (
    (builds.kind !== 'nothing' &&
      optionalTextIn('buildings.*', `${piecesOf(rules)}.${kind}`, { count })) ||
    ''
  )
}

/** What a base gives besides its slots, or does not while it is out of action. */
export function abilityText(rules: BuildingRules, building: Building): string | undefined {
  const verb = statusOf(rules, building) === 'functional' ? 'gives' : 'withholds'
  return optionalTextIn('buildings.*', `${verb}.${building.kind}`, { range: rules.rangeBonus })
}

/** What would change the building's state next. */
export function outlookText(rules: Ruleset, building: Building): string {
  const { buildings } = rules
  const { kind } = building
  if (!buildings) return ''
  const [repair, type] = [repairToWork(buildings, building), buildingType(buildings, kind)]
  if (isIndustry(type)) return repair > 0 ? t(`status.first-${piecesOf(rules)}`, { repair }) : ''
  if (building.destroyed) return t('status.rebuild', { cost: moneyText(rules, type.cost ?? 0) })
  if (repair > 0) return t('status.repairFacility', { repair })
  if (building.damage === 0) return facilityOutput(rules, kind)
  return t('status.untilDeactivated', { count: stoppedAt(buildings, kind) - building.damage })
}
