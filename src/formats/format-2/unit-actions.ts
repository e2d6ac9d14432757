import * as v from 'valibot'
import { ArmyListSchema, CostSchema, ListedUnitSchema, ProfileSchema } from './army'
import { FATES, LOSSES } from './codes'
import { IdSchema, whole } from './values'

const StemSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(64), v.maxLength(40))

export const FieldArmySchema = v.object({
  kind: v.literal('field-army'),
  army: StemSchema,
  player: IdSchema,
  list: ArmyListSchema,
  numbers: v.optional(v.array(whole(0))),
})

export const RemoveArmySchema = v.object({ kind: v.literal('remove-army'), army: IdSchema })

export const AgreeLimitSchema = v.object({ kind: v.literal('agree-limit'), limit: whole(1, 99999) })

export const AddUnitSchema = v.object({
  kind: v.literal('add-unit'),
  army: IdSchema,
  unit: IdSchema,
  listed: ListedUnitSchema,
})

export const EditUnitSchema = v.object({
  kind: v.literal('edit-unit'),
  unit: IdSchema,
  profiles: v.array(ProfileSchema),
})

export const RemoveUnitSchema = v.object({
  kind: v.literal('remove-unit'),
  unit: IdSchema,
  part: v.optional(v.nullable(whole(0))),
})

export const MarkUnitSchema = v.object({
  kind: v.literal('mark-unit'),
  unit: IdSchema,
  part: v.optional(whole(0)),
  loss: v.nullable(v.picklist(LOSSES)),
  by: v.optional(IdSchema),
})

export const CountLossesSchema = v.object({
  kind: v.literal('count-losses'),
  unit: IdSchema,
  part: v.optional(whole(0)),
  condition: v.object({
    lost: v.optional(v.union([whole(0, 999), v.picklist(['half', 'all'])])),
    fate: v.optional(v.nullable(v.picklist(FATES))),
    by: v.optional(IdSchema),
  }),
})

export const QuickScoreSchema = v.object({
  kind: v.literal('quick-score'),
  player: IdSchema,
  unit: IdSchema,
  cost: CostSchema,
  loss: v.picklist(LOSSES),
  by: v.optional(IdSchema),
})

export const CombineSquadsSchema = v.object({
  kind: v.literal('combine-squads'),
  units: v.pipe(v.array(IdSchema), v.minLength(2), v.maxLength(99)),
})

export const SplitSquadSchema = v.object({ kind: v.literal('split-squad'), unit: IdSchema })

export const JoinSquadronSchema = v.object({
  kind: v.literal('join-squadron'),
  units: v.pipe(v.array(IdSchema), v.minLength(2), v.maxLength(99)),
})

export const DeclareSquadronSchema = v.object({
  kind: v.literal('declare-squadron'),
  unit: IdSchema,
  size: whole(2, 99),
})

export const AbandonVehicleSchema = v.object({
  kind: v.literal('abandon-vehicle'),
  unit: IdSchema,
  part: whole(0),
  abandoned: v.boolean(),
})

export const SeparateUnitSchema = v.object({
  kind: v.literal('separate-unit'),
  unit: IdSchema,
  stem: StemSchema,
})
