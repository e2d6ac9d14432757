import type { BuildingRules, Ruleset } from '@/core/model/ruleset'
import type { PlaceFacts } from '@/core/model/setup'
import type { Building, Place } from '@/core/model/state'
import type { BuildingKind, FacilityKind } from '@/core/model/vocabulary'
import {
  repairToWork,
  slotsOf,
  statusOf,
  stoppedAt,
  type BuildingStatus,
} from '@/core/places/buildings'
import { isVictoryCity } from '@/core/places/ownership'
import { t } from '../i18n'
import { moneyText } from './amounts'
import { dotted, type Names } from './names'

export function buildingText(kind: BuildingKind): string {
  return t(`buildings.${kind}`)
}

/** The values for a sentence about a building, which may name it first or further on. */
export function buildingWords(kind: BuildingKind): { Building: string; building: string } {
  return { Building: buildingText(kind), building: t(`buildings.within.${kind}`) }
}

export function factsText(
  rules: Ruleset,
  place: PlaceFacts,
  kind = t(`place.${place.kind}`),
): string {
  return dotted(
    kind,
    place.value > 0 && moneyText(rules, place.value),
    place.coast && t('place.coast'),
  )
}

export function placeText(rules: Ruleset, place: Place): string {
  return factsText(rules, place, isVictoryCity(place) ? t('place.victoryCity') : undefined)
}

export function heldPlaceText(rules: Ruleset, place: Place, names: Names): string {
  const holder = t(place.owner ? 'place.heldBy' : 'place.unheld', {
    player: names.player(place.owner),
  })
  return dotted(placeText(rules, place), holder)
}

export interface StatusWords {
  kind: BuildingStatus | 'reduced'
  text: string
}

export function statusWords(rules: BuildingRules, building: Building): StatusWords {
  const kind = statusOf(rules, building)
  if (building.kind !== 'factory') return { kind, text: t(`status.${kind}`) }
  if (kind !== 'functional') return { kind, text: t('status.stopped') }
  const text = t('status.builds', { slots: slotsOf(rules, building), of: rules.factory.slots })
  return { kind: building.damage > 0 ? 'reduced' : kind, text }
}

export function facilityOutput(rules: BuildingRules, kind: FacilityKind): string {
  return t(`buildings.output.${kind}`, { count: rules.facilities[kind].slots })
}

/** What would change the building's state next. */
export function outlookText(rules: Ruleset, building: Building): string {
  const { buildings } = rules
  const { kind } = building
  if (!buildings) return ''
  const repair = repairToWork(buildings, building)
  if (kind === 'factory') return repair > 0 ? t('status.repairFactory', { repair }) : ''
  if (building.destroyed) {
    return t('status.rebuild', { cost: moneyText(rules, buildings.facilities[kind].cost) })
  }
  if (repair > 0) return t('status.repairFacility', { repair })
  if (building.damage === 0) return facilityOutput(buildings, kind)
  return t('status.untilDeactivated', { count: stoppedAt(buildings, kind) - building.damage })
}
