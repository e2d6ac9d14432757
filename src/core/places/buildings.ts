import { buildingType, isIndustry, type BuildingRules, type BuildingType } from '../model/buildings'
import type { Effect } from '../model/effect'
import type { UnitType } from '../model/ruleset'
import type { PlaceSetup } from '../model/setup'
import { standingBuildings, type Building, type Place } from '../model/state'
import type { Id } from '../model/values'
import type { BuildingKind, RuleId } from '../model/vocabulary'

/** Industry that builds nothing counts as deactivated. */
export type BuildingStatus = 'functional' | 'deactivated' | 'destroyed'

interface Target {
  place: Id
  building: BuildingKind
}

export function maxDamage(rules: BuildingRules, kind: BuildingKind): number {
  return buildingType(rules, kind).maxDamage
}

/** The least damage at which the building does nothing. */
export function stoppedAt(rules: BuildingRules, kind: BuildingKind): number {
  const { stopsAt, slots } = buildingType(rules, kind)
  return stopsAt ?? slots
}

export function statusOf(rules: BuildingRules, building: Building): BuildingStatus {
  if (building.destroyed) return 'destroyed'
  return building.damage >= stoppedAt(rules, building.kind) ? 'deactivated' : 'functional'
}

export function slotsOf(rules: BuildingRules, building: Building): number {
  if (statusOf(rules, building) !== 'functional') return 0
  const { slots, stopsAt } = buildingType(rules, building.kind)
  return stopsAt === undefined ? slots - building.damage : slots
}

/** The repair after which the building works again; 0 if it already does. */
export function repairToWork(rules: BuildingRules, building: Building): number {
  return Math.max(0, building.damage - stoppedAt(rules, building.kind) + 1)
}

/** Each repair's price rounds up. */
export function repairPrice(rules: BuildingRules, kind: BuildingKind, points: number): number {
  return Math.ceil((points * rules.repairCost) / (buildingType(rules, kind).pointsPerRepair ?? 1))
}

/** What can build the unit besides industry. */
export function facilityFor(rules: BuildingRules, unit: UnitType): BuildingKind | undefined {
  return rules.types.find(
    ({ builds }) =>
      (builds.kind === 'unit' && builds.unit === unit.id) ||
      (builds.kind === 'domain' && builds.domain === unit.domain),
  )?.id
}

export function industryIn(rules: BuildingRules | undefined, place: Place): Building | undefined {
  return standingBuildings(place).find(({ kind }) => isIndustry(buildingType(rules, kind)))
}

/** Whether the two cannot stand in one place. */
export function excludes(
  rules: BuildingRules | undefined,
  a: BuildingKind,
  b: BuildingKind,
): boolean {
  return a === b || [a, b].every((kind) => isIndustry(buildingType(rules, kind)))
}

/** The one of that kind, or the industry of another size that stands there now. */
export function standingAs(
  rules: BuildingRules | undefined,
  place: Place,
  kind: BuildingKind,
): Building | undefined {
  return standingBuildings(place).find((building) => excludes(rules, building.kind, kind))
}

export type SiteFault = 'no-coast' | 'no-income' | 'island'

/** What the place itself lacks for such a building. A town counts as having income. */
export function siteFaults(
  { needs = {} }: BuildingType,
  place: Pick<PlaceSetup, 'kind' | 'value' | 'coast' | 'geography'>,
): SiteFault[] {
  const faults = [
    ['no-coast', needs.coast && !place.coast],
    ['no-income', place.value < (needs.income ?? 0) && place.kind !== 'town'],
    ['island', needs.mainland && place.geography?.isIsland],
  ] as const
  return faults.flatMap(([fault, applies]) => (applies ? fault : []))
}

/** Brings a building to a total of damage. Any past its maximum is lost. */
export function damageEffects(
  rules: BuildingRules,
  target: Target,
  total: number,
  rule: RuleId,
): Effect[] {
  const type = buildingType(rules, target.building)
  const to = Math.min(Math.max(0, total), type.maxDamage)
  const damage: Effect = { kind: 'damage', rule, ...target, to }
  const destroys = type.isDestructible && to >= type.maxDamage
  return destroys ? [damage, { kind: 'destroyed', rule: 'damage', ...target }] : [damage]
}

export function damageOnCapture(rules: BuildingRules, { kind, damage }: Building): number {
  const { captureDamage: harm, maxDamage: most, isDestructible } = buildingType(rules, kind)
  if (harm?.kind !== 'adds') return Math.max(damage, harm?.points ?? 0)
  const total = damage + harm.points
  const isSpared = isDestructible && rules.capture?.destroys === 'on-exceeding' && total === most
  return isSpared ? total - 1 : total
}

/** Makes it another size at once. It keeps as much of its damage as that can take. */
export function resizing(
  rules: BuildingRules,
  place: Id,
  { kind, damage }: Building,
  into: BuildingKind,
  rule: RuleId,
): Effect[] {
  return [
    { kind: 'building-changed', rule, place, building: kind, into, when: 'before-play' },
    ...(damage > maxDamage(rules, into)
      ? damageEffects(rules, { place, building: into }, damage, rule)
      : []),
  ]
}

/** What a capture does to the buildings of a place. */
export function captureDamage(rules: BuildingRules, place: Place): Effect[] {
  const rule = 'capture'
  return standingBuildings(place).flatMap((building): Effect[] => {
    const { captureDamage: harm, capturedAs: into } = buildingType(rules, building.kind)
    const target = { place: place.id, building: into ?? building.kind }
    return [
      ...(into ? resizing(rules, place.id, building, into, rule) : []),
      ...(harm ? damageEffects(rules, target, damageOnCapture(rules, building), rule) : []),
    ]
  })
}
