import * as v from 'valibot'
import { FATES } from './codes'
import { IdSchema, LIMITS, NameSchema, whole } from './values'

const CostSchema = v.pipe(v.number(), v.minValue(-LIMITS.score), v.maxValue(LIMITS.score))
const UnitNameSchema = v.pipe(v.string(), v.maxLength(LIMITS.unitNameLength))
const StrengthSchema = v.optional(whole(1, LIMITS.models))

export const ProfileSchema = v.object({
  name: UnitNameSchema,
  customName: v.optional(UnitNameSchema),
  cost: CostSchema,
  models: StrengthSchema,
  wounds: StrengthSchema,
  hullPoints: StrengthSchema,
})

export const ListedUnitSchema = v.object({
  ...ProfileSchema.entries,
  vehicles: v.optional(v.pipe(v.array(ProfileSchema), v.minLength(2), v.maxLength(LIMITS.models))),
})

export const ArmyListSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.unitNameLength)),
  limit: v.optional(whole(1, LIMITS.score)),
  units: v.pipe(v.array(ListedUnitSchema), v.maxLength(LIMITS.units)),
})

export const ConditionSchema = v.object({
  lost: v.union([whole(0, LIMITS.models), v.picklist(['half', 'all'])]),
  fate: v.optional(v.picklist(FATES)),
  by: v.optional(IdSchema),
})

const VehicleSchema = v.object({
  profile: ProfileSchema,
  condition: ConditionSchema,
  abandoned: v.boolean(),
})

export const FieldedUnitSchema = v.variant('kind', [
  v.object({
    kind: v.literal('plain'),
    id: IdSchema,
    profile: ProfileSchema,
    condition: ConditionSchema,
  }),
  v.object({
    kind: v.literal('combined'),
    id: IdSchema,
    squads: v.array(ProfileSchema),
    condition: ConditionSchema,
  }),
  v.object({
    kind: v.literal('combat-squads'),
    id: IdSchema,
    profile: ProfileSchema,
    conditions: v.tuple([ConditionSchema, ConditionSchema]),
  }),
  v.object({
    kind: v.literal('squadron'),
    id: IdSchema,
    name: UnitNameSchema,
    vehicles: v.array(VehicleSchema),
    condition: ConditionSchema,
  }),
])

export const ArmySchema = v.object({
  id: IdSchema,
  player: IdSchema,
  name: v.union([ArmyListSchema.entries.name, NameSchema]),
  limit: ArmyListSchema.entries.limit,
  source: v.picklist(['list', 'paper']),
  units: v.array(FieldedUnitSchema),
})

export const ScoringUnitSchema = v.object({
  unit: IdSchema,
  part: v.optional(whole(0)),
  as: v.picklist(['plain', 'combined', 'combat-squad', 'squadron', 'abandoned', 'last-vehicle']),
  names: v.array(v.string()),
  cost: v.number(),
  measure: v.picklist(['models', 'vehicles', 'wounds', 'hull-points', 'single', 'unknown']),
  strength: v.optional(whole(1)),
  condition: ConditionSchema,
})
