import * as v from 'valibot'
import { LOSSES } from './codes'
import { DiceSchema, IdSchema, NoteSchema, whole } from './values'

const OrderItemSchema = v.object({
  unit: IdSchema,
  lot: v.picklist(['single', 'block']),
  place: v.optional(IdSchema),
})

const OrderSchema = v.pipe(v.array(OrderItemSchema), v.maxLength(200))

export const BuySchema = v.object({
  kind: v.literal('buy'),
  actor: IdSchema,
  order: OrderSchema,
  unlisted: v.optional(whole(1, 9999)),
})

const MoveSchema = v.object({
  unit: IdSchema,
  from: v.nullable(IdSchema),
  to: IdSchema,
  count: whole(1, 200),
})

export const MoveOrderSchema = v.object({
  kind: v.literal('move-order'),
  actor: IdSchema,
  moves: v.array(MoveSchema),
})

export const BuildSchema = v.object({
  kind: v.literal('build'),
  actor: IdSchema,
  place: IdSchema,
  building: IdSchema,
})

export const UpgradeSchema = v.object({
  kind: v.literal('upgrade'),
  actor: IdSchema,
  place: IdSchema,
})

export const ResearchActionSchema = v.object({
  kind: v.literal('research'),
  actor: IdSchema,
  dice: whole(1, 99),
  partners: v.optional(v.array(v.object({ player: IdSchema, amount: whole(0, 9999) }))),
  won: v.optional(IdSchema),
})

export const AnswerGrantSchema = v.object({
  kind: v.literal('answer-grant'),
  objective: IdSchema,
  answer: v.boolean(),
})

const WarChangesSchema = v.array(v.object({ with: IdSchema, atWar: v.boolean() }))

export const SetWarsSchema = v.object({
  kind: v.literal('set-wars'),
  actor: IdSchema,
  wars: WarChangesSchema,
})

const JobSchema = v.object({ place: IdSchema, building: IdSchema, points: whole(1, 99) })

export const RepairSchema = v.object({
  kind: v.literal('repair'),
  actor: IdSchema,
  jobs: v.array(JobSchema),
})

const StrikeSchema = v.variant('kind', [
  v.object({ kind: v.literal('entered'), building: IdSchema, damage: whole(0, 99) }),
  v.object({
    kind: v.literal('rolled'),
    building: IdSchema,
    bombers: v.object({ tactical: whole(0, 99), strategic: whole(0, 99) }),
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

export const CaptureSeveralSchema = v.object({
  kind: v.literal('capture-several'),
  actor: IdSchema,
  places: v.pipe(v.array(IdSchema), v.maxLength(300)),
})

export const DeliverResourceSchema = v.object({
  kind: v.literal('deliver-resource'),
  actor: IdSchema,
  place: IdSchema,
  steps: whole(1, 99),
})

export const ConvertResourceSchema = v.object({
  kind: v.literal('convert-resource'),
  actor: IdSchema,
  amount: whole(1, 9999),
})

export const EndTurnSchema = v.object({
  kind: v.literal('end-turn'),
  actor: IdSchema,
  wars: v.optional(WarChangesSchema),
  answers: v.optional(v.array(v.object({ objective: IdSchema, answer: v.boolean() }))),
  convoyLoss: v.optional(whole(0, 9999)),
  bonds: v.optional(whole(0, 99)),
  partners: v.optional(
    v.array(
      v.object({
        player: IdSchema,
        convoyLoss: v.optional(whole(0, 9999)),
        bonds: v.optional(whole(0, 99)),
      }),
    ),
  ),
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

export const LoseBlockSchema = v.object({
  kind: v.literal('lose-block'),
  owner: IdSchema,
  by: IdSchema,
  unit: IdSchema,
})

export const CountBlocksSchema = v.object({
  kind: v.literal('count-blocks'),
  loss: v.picklist(LOSSES),
  counts: v.array(v.object({ owner: IdSchema, by: IdSchema, unit: IdSchema, count: whole(0, 99) })),
  note: NoteSchema,
})
