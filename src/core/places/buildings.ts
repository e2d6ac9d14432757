import type { Effect } from '../model/effect'
import type { BuildingRules, UnitType } from '../model/ruleset'
import { standingBuildings, type Building, type Place } from '../model/state'
import type { Id } from '../model/values'
import {
  FACILITY_KINDS,
  type BuildingKind,
  type FacilityKind,
  type RuleId,
} from '../model/vocabulary'

/** A factory that builds nothing counts as deactivated. */
export type BuildingStatus = 'functional' | 'deactivated' | 'destroyed'

export function maxDamage(rules: BuildingRules, kind: BuildingKind): number {
  return kind === 'factory' ? rules.factory.maxDamage : rules.destroyedAt
}

/** The least damage at which the building builds nothing. */
export function stoppedAt(rules: BuildingRules, kind: BuildingKind): number {
  return kind === 'factory' ? rules.factory.slots : rules.deactivatedAt
}

export function statusOf(rules: BuildingRules, building: Building): BuildingStatus {
  if (building.destroyed) return 'destroyed'
  return building.damage >= stoppedAt(rules, building.kind) ? 'deactivated' : 'functional'
}

export function slotsOf(rules: BuildingRules, building: Building): number {
  if (statusOf(rules, building) !== 'functional') return 0
  if (building.kind === 'factory') return rules.factory.slots - building.damage
  return rules.facilities[building.kind].slots
}

/** The repair after which the building builds again; 0 if it already does. */
export function repairToWork(rules: BuildingRules, building: Building): number {
  return Math.max(0, building.damage - stoppedAt(rules, building.kind) + 1)
}

export function facilityFor(rules: BuildingRules, unit: UnitType): FacilityKind | undefined {
  return FACILITY_KINDS.find((kind) => {
    const { builds } = rules.facilities[kind]
    return builds.kind === 'unit' ? builds.unit === unit.id : builds.domain === unit.domain
  })
}

/** What the place lacks for such a facility. A town counts as having income. */
export function siteFault(
  rules: BuildingRules,
  place: Pick<Place, 'kind' | 'value' | 'coast'>,
  kind: FacilityKind,
): 'no-coast' | 'no-income' | undefined {
  const { needs } = rules.facilities[kind]
  if (needs === 'coast' && !place.coast) return 'no-coast'
  if (needs === 'income' && place.value < rules.campIncome && place.kind !== 'town')
    return 'no-income'
  return undefined
}

/** Brings a building to a total of damage. Any past its maximum is lost. */
export function damageEffects(
  rules: BuildingRules,
  target: { place: Id; building: BuildingKind },
  total: number,
  rule: RuleId,
): Effect[] {
  const to = Math.min(Math.max(0, total), maxDamage(rules, target.building))
  const damage: Effect = { kind: 'damage', rule, ...target, to }
  const destroys = target.building !== 'factory' && to >= rules.destroyedAt
  return destroys ? [damage, { kind: 'destroyed', rule: 'damage', ...target }] : [damage]
}

export function damageOnCapture(
  { capture, destroyedAt }: BuildingRules,
  { kind, damage }: Building,
): number {
  if (kind === 'factory') return Math.max(damage, capture.factoryDamage)
  const total = damage + capture.facilityDamage
  return capture.destroys === 'on-exceeding' && total === destroyedAt ? total - 1 : total
}

export function captureDamage(rules: BuildingRules, place: Place): Effect[] {
  return standingBuildings(place).flatMap((building) => {
    const target = { place: place.id, building: building.kind }
    return damageEffects(rules, target, damageOnCapture(rules, building), 'capture')
  })
}
