import * as v from 'valibot'
import { LIMITS } from './limits'
import { FiniteSchema, IdSchema, NameSchema, whole } from './values'
import { FATES } from './vocabulary'

/** Lists have fractional and negative costs. */
const CostSchema = v.pipe(v.number(), v.minValue(-LIMITS.score), v.maxValue(LIMITS.score))
/** Empty for a unit that was scored by its cost alone. */
const UnitNameSchema = v.pipe(v.string(), v.maxLength(LIMITS.unitNameLength))
const StrengthSchema = v.optional(whole(1, LIMITS.models))

/** A unit as a list gives it. A number that the list does not give is absent. */
export const ProfileSchema = v.object({
  name: UnitNameSchema,
  customName: v.optional(UnitNameSchema),
  cost: CostSchema,
  models: StrengthSchema,
  wounds: StrengthSchema,
  hullPoints: StrengthSchema,
})
export type Profile = v.InferOutput<typeof ProfileSchema>

/** With `vehicles` it is a squadron, and its cost and models are theirs. */
export const ListedUnitSchema = v.object({
  ...ProfileSchema.entries,
  vehicles: v.optional(v.pipe(v.array(ProfileSchema), v.minLength(2), v.maxLength(LIMITS.models))),
})
export type ListedUnit = v.InferOutput<typeof ListedUnitSchema>

export const ArmyListSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.unitNameLength)),
  /** The size of game that the list says it is for. It is often wrong. */
  limit: v.optional(whole(1, LIMITS.score)),
  units: v.pipe(v.array(ListedUnitSchema), v.maxLength(LIMITS.units)),
})
export type ArmyList = v.InferOutput<typeof ArmyListSchema>

/** What has become of a unit: its losses counted, or only marked as half or all. */
export const ConditionSchema = v.object({
  lost: v.union([whole(0, LIMITS.models), v.picklist(['half', 'all'])]),
  fate: v.optional(v.picklist(FATES)),
  /** The side that it scores for, where its owner has more than one enemy. */
  by: v.optional(IdSchema),
})
export type Condition = v.InferOutput<typeof ConditionSchema>

export const INTACT: Condition = { lost: 0 }

const VehicleSchema = v.object({
  profile: ProfileSchema,
  condition: ConditionSchema,
  abandoned: v.boolean(),
  /** It is out of the game and counts as abandoned. It keeps its slot, since entries name vehicles by theirs. */
  removed: v.optional(v.literal(true)),
})
export type Vehicle = v.InferOutput<typeof VehicleSchema>

/** A unit on the table. Each special case keeps what it was made of, so that it can be undone. */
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
    /** Of the squadron as a whole. Unless it is marked, its losses are its destroyed vehicles. */
    condition: ConditionSchema,
  }),
])
export type FieldedUnit = v.InferOutput<typeof FieldedUnitSchema>
export type FieldedAs<Kind extends FieldedUnit['kind']> = Extract<FieldedUnit, { kind: Kind }>

/** A game's own copy of an army. */
export const ArmySchema = v.object({
  id: IdSchema,
  player: IdSchema,
  name: v.union([ArmyListSchema.entries.name, NameSchema]),
  limit: ArmyListSchema.entries.limit,
  /** A paper list has only the units that have been scored. */
  source: v.picklist(['list', 'paper']),
  units: v.array(FieldedUnitSchema),
})
export type Army = v.InferOutput<typeof ArmySchema>

/** What scores as one unit, with all that its line of the score sheet needs. */
export const ScoringUnitSchema = v.object({
  unit: IdSchema,
  /** Which combat squad, or which vehicle that scores alone. */
  part: v.optional(whole(0)),
  as: v.picklist(['plain', 'combined', 'combat-squad', 'squadron', 'abandoned', 'last-vehicle']),
  /** More than one for combined squads. */
  names: v.array(v.string()),
  cost: FiniteSchema,
  /** `single` is one model whose Wounds or Hull Points are not known. */
  measure: v.picklist(['models', 'vehicles', 'wounds', 'hull-points', 'single', 'unknown']),
  strength: v.optional(whole(1)),
  condition: ConditionSchema,
})
export type ScoringUnit = v.InferOutput<typeof ScoringUnitSchema>
