import * as v from 'valibot'
import { ArmyListSchema, ConditionSchema, ListedUnitSchema, ProfileSchema } from './army'
import { FATES, LOSSES } from './codes'
import { BonusSchema } from './result'
import { IdSchema, LIMITS, NoteSchema, whole } from './values'

const block = { owner: IdSchema, by: IdSchema, unit: IdSchema }
export const LoseBlockSchema = v.object({ kind: v.literal('lose-block'), ...block })

export const CountBlocksSchema = v.object({
  kind: v.literal('count-blocks'),
  loss: v.picklist(LOSSES),
  counts: v.array(v.object({ ...block, count: whole(0, LIMITS.count) })),
  note: NoteSchema,
})

const StemSchema = v.pipe(IdSchema, v.maxLength(40))

export const FieldArmySchema = v.object({
  kind: v.literal('field-army'),
  army: StemSchema,
  player: IdSchema,
  list: ArmyListSchema,
})

export const RemoveArmySchema = v.object({ kind: v.literal('remove-army'), army: IdSchema })

export const AgreeLimitSchema = v.object({
  kind: v.literal('agree-limit'),
  limit: whole(1, LIMITS.score),
})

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

export const RemoveUnitSchema = v.object({ kind: v.literal('remove-unit'), unit: IdSchema })
const part = v.optional(whole(0))
const by = v.optional(IdSchema)

export const MarkUnitSchema = v.object({
  kind: v.literal('mark-unit'),
  unit: IdSchema,
  part,
  loss: v.nullable(v.picklist(LOSSES)),
  by,
})

export const CountLossesSchema = v.object({
  kind: v.literal('count-losses'),
  unit: IdSchema,
  part,
  condition: v.object({
    lost: v.optional(ConditionSchema.entries.lost),
    fate: v.optional(v.nullable(v.picklist(FATES))),
    by,
  }),
})

export const QuickScoreSchema = v.object({
  kind: v.literal('quick-score'),
  player: IdSchema,
  unit: IdSchema,
  cost: ProfileSchema.entries.cost,
  loss: v.picklist(LOSSES),
  by,
})

const several = v.pipe(v.array(IdSchema), v.minLength(2), v.maxLength(LIMITS.count))
export const CombineSquadsSchema = v.object({ kind: v.literal('combine-squads'), units: several })
export const SplitSquadSchema = v.object({ kind: v.literal('split-squad'), unit: IdSchema })
export const JoinSquadronSchema = v.object({ kind: v.literal('join-squadron'), units: several })

export const DeclareSquadronSchema = v.object({
  kind: v.literal('declare-squadron'),
  unit: IdSchema,
  size: whole(2, LIMITS.count),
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

export const AddBonusSchema = v.object({
  kind: v.literal('add-bonus'),
  bonus: v.object({ ...BonusSchema.entries, points: whole(-LIMITS.amount, LIMITS.amount) }),
})

export const RemoveBonusSchema = v.object({ kind: v.literal('remove-bonus'), bonus: IdSchema })
