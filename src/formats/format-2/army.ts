import * as v from 'valibot'
import { FATES } from './codes'
import { IdSchema, LabelSchema, NameSchema, whole } from './values'

const UnitNameSchema = v.pipe(v.string(), v.maxLength(120))

export const CostSchema = v.pipe(v.number(), v.minValue(-99999), v.maxValue(99999))

const StrengthSchema = v.optional(whole(1, 999))

export const ProfileSchema = v.object({
  name: UnitNameSchema,
  customName: v.optional(UnitNameSchema),
  cost: CostSchema,
  models: StrengthSchema,
  wounds: StrengthSchema,
  hullPoints: StrengthSchema,
})

export const ConditionSchema = v.object({
  lost: v.union([whole(0, 999), v.picklist(['half', 'all'])]),
  fate: v.optional(v.picklist(FATES)),
  by: v.optional(IdSchema),
})

const VehicleSchema = v.object({
  profile: ProfileSchema,
  condition: ConditionSchema,
  abandoned: v.boolean(),
  removed: v.optional(v.literal(true)),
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
  name: v.union([v.pipe(v.string(), v.minLength(1), v.maxLength(120)), NameSchema]),
  limit: v.optional(whole(1, 99999)),
  source: v.picklist(['list', 'paper']),
  units: v.array(FieldedUnitSchema),
})

const MissionBonusSchema = v.object({
  label: LabelSchema,
  points: whole(-9999, 9999),
  most: whole(1, 99),
})

export const MissionSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(80)),
  limit: whole(1, 99999),
  bonuses: v.pipe(v.array(MissionBonusSchema), v.maxLength(20)),
})

export const FixtureSchema = v.object({
  event: IdSchema,
  eventName: v.pipe(v.string(), v.minLength(1), v.maxLength(80)),
  round: whole(1, 99),
  entrants: v.tuple([IdSchema, IdSchema]),
})

export const ListedUnitSchema = v.object({
  name: UnitNameSchema,
  customName: v.optional(UnitNameSchema),
  cost: CostSchema,
  models: StrengthSchema,
  wounds: StrengthSchema,
  hullPoints: StrengthSchema,
  vehicles: v.optional(v.pipe(v.array(ProfileSchema), v.minLength(2), v.maxLength(999))),
})

export const ArmyListSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(120)),
  limit: v.optional(whole(1, 99999)),
  units: v.pipe(v.array(ListedUnitSchema), v.maxLength(2000)),
})
