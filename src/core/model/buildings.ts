import * as v from 'valibot'
import { findById } from './lists'
import { IdSchema, objectWithKeys, size, whole } from './values'
import {
  BOMBER_KINDS,
  CAPTURE_DESTROYS,
  DOMAINS,
  LIBERATIONS,
  type BuildingKind,
} from './vocabulary'

const flag = v.optional(v.literal(true))

const BuildingTypeSchema = v.object({
  id: IdSchema,
  /** Without one, it cannot be built. */
  cost: v.optional(whole(0)),
  slots: size(0),
  builds: v.variant('kind', [
    v.object({ kind: v.picklist(['anything', 'nothing']) }),
    v.object({ kind: v.literal('unit'), unit: IdSchema }),
    v.object({ kind: v.literal('domain'), domain: v.picklist(DOMAINS) }),
  ]),
  maxDamage: size(1),
  /** It works in full below this damage. Without it, each point of damage takes one slot. */
  stopsAt: v.optional(size(1)),
  /** The most that it can take destroys it. */
  isDestructible: flag,
  needs: v.optional(
    v.object({ income: v.optional(whole(0)), coast: flag, mainland: flag, homeland: flag }),
  ),
  /** `alsoIn` are the islands on which it may be upgraded all the same. */
  upgrade: v.optional(v.object({ into: IdSchema, cost: whole(0), alsoIn: v.array(IdSchema) })),
  captureDamage: v.optional(
    v.object({ kind: v.picklist(['adds', 'raises-to']), points: whole(0) }),
  ),
  capturedAs: v.optional(IdSchema),
  /** Taking its place gives loot. */
  isLooted: flag,
  makesVictoryCity: flag,
  /** Tactical bombers cannot raid it. */
  isStrategic: flag,
  extendsRange: v.optional(v.picklist(DOMAINS)),
  /** How many points the price of one repairs. */
  pointsPerRepair: v.optional(size(1)),
})
export type BuildingType = v.InferOutput<typeof BuildingTypeSchema>

export const BuildingsSchema = v.object({
  types: v.array(BuildingTypeSchema),
  repairCost: whole(0),
  rangeBonus: whole(0),
  /** Absent where no building is looted or damaged by a capture. */
  capture: v.optional(
    v.object({
      lootLimit: whole(0),
      destroys: v.picklist(CAPTURE_DESTROYS),
      liberation: v.picklist(LIBERATIONS),
    }),
  ),
  bombing: v.object({
    bonus: objectWithKeys(BOMBER_KINDS, whole(0)),
    defenceHitsOn: whole(0),
    /** A strategic bomber rolls so many dice and keeps the best. */
    bestOf: v.optional(size(1)),
  }),
})
export type BuildingRules = v.InferOutput<typeof BuildingsSchema>

/** A kind that the rules do not have does nothing. */
export function buildingType(rules: BuildingRules | undefined, id: BuildingKind): BuildingType {
  return (
    findById(rules?.types ?? [], id) ?? { id, slots: 0, builds: { kind: 'nothing' }, maxDamage: 1 }
  )
}

export function buildingKinds(rules: BuildingRules | undefined): BuildingKind[] {
  return rules?.types.map(({ id }) => id) ?? []
}

/** A factory or a complex. A place has one at most. */
export function isIndustry({ builds }: BuildingType): boolean {
  return builds.kind === 'anything'
}

/** One that stands for all that is not industry, since they take damage alike. */
export function facilityTypeOf(rules: BuildingRules): BuildingType {
  return buildingType(rules, rules.types.findLast((type) => !isIndustry(type))?.id ?? '')
}
