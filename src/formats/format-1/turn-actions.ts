import * as v from 'valibot'
import { BOMBER_KINDS, BUILDING_KINDS, FACILITY_KINDS, LOTS } from './codes'
import { DiceSchema, IdSchema, LIMITS, tableOf, whole } from './values'

const OrderItemSchema = v.object({
  unit: IdSchema,
  lot: v.picklist(LOTS),
  place: v.optional(IdSchema),
})

const OrderSchema = v.pipe(v.array(OrderItemSchema), v.maxLength(LIMITS.orderItems))
export const BuySchema = v.object({ kind: v.literal('buy'), actor: IdSchema, order: OrderSchema })

export const BuildSchema = v.object({
  kind: v.literal('build'),
  actor: IdSchema,
  place: IdSchema,
  building: v.picklist(FACILITY_KINDS),
})

const JobSchema = v.object({
  place: IdSchema,
  building: v.picklist(BUILDING_KINDS),
  points: whole(1, LIMITS.count),
})

export const RepairSchema = v.object({
  kind: v.literal('repair'),
  actor: IdSchema,
  jobs: v.array(JobSchema),
})

const building = v.picklist(BUILDING_KINDS)

const StrikeSchema = v.variant('kind', [
  v.object({ kind: v.literal('entered'), building, damage: whole(1, LIMITS.count) }),
  v.object({
    kind: v.literal('rolled'),
    building,
    bombers: tableOf(BOMBER_KINDS, whole(0, LIMITS.count)),
    defenceDice: DiceSchema,
    bombDice: DiceSchema,
  }),
])

export const RaidSchema = v.object({
  kind: v.literal('raid'),
  actor: IdSchema,
  place: IdSchema,
  strikes: v.array(StrikeSchema),
})

export const CaptureSchema = v.object({
  kind: v.literal('capture'),
  actor: IdSchema,
  place: IdSchema,
})

export const DeliverResourceSchema = v.object({
  kind: v.literal('deliver-resource'),
  actor: IdSchema,
  place: IdSchema,
  steps: whole(1, LIMITS.count),
})

export const ConvertResourceSchema = v.object({
  kind: v.literal('convert-resource'),
  actor: IdSchema,
  amount: whole(1, LIMITS.amount),
})

export const EndTurnSchema = v.object({
  kind: v.literal('end-turn'),
  actor: IdSchema,
  wars: v.optional(v.array(v.object({ with: IdSchema, atWar: v.boolean() }))),
  answers: v.optional(v.array(v.object({ objective: IdSchema, answer: v.boolean() }))),
  convoyLoss: v.optional(whole(0, LIMITS.amount)),
})

export const SettleInitiativeSchema = v.object({
  kind: v.literal('settle-initiative'),
  by: v.variant('kind', [
    v.object({ kind: v.literal('entered'), winner: IdSchema }),
    v.object({
      kind: v.literal('rolled'),
      throws: v.array(v.array(v.object({ player: IdSchema, dice: DiceSchema }))),
    }),
  ]),
})

export const MarkSupplySchema = v.object({
  kind: v.literal('mark-supply'),
  place: IdSchema,
  cutOff: v.boolean(),
})
