import * as v from 'valibot'
import { EntrySchema, StampSchema } from './entry'
import { GameSchema } from './setup'
import { IntentSchema } from './tap'
import { FiniteSchema, IdSchema, whole } from './values'

const RootSchema = v.object({
  id: IdSchema,
  format: v.literal(2),
  kind: v.literal('root'),
  name: v.string(),
  createdAt: FiniteSchema,
  game: GameSchema,
  entries: v.array(EntrySchema),
})

const SharedTapSchema = v.object({
  stamp: StampSchema,
  intent: v.optional(IntentSchema),
  madeIn: v.optional(v.string()),
  answers: v.optional(IdSchema),
  label: v.optional(v.string()),
})

const ItemSchema = v.object({
  tap: SharedTapSchema,
  entry: v.optional(EntrySchema),
  aside: v.optional(
    v.picklist(['answered', 'already', 'same-thing', 'turn-moved', 'nothing-left', 'objection']),
  ),
  rival: v.optional(IdSchema),
})

const TapsRecordSchema = v.object({
  id: IdSchema,
  format: v.literal(2),
  kind: v.literal('taps'),
  after: IdSchema,
  items: v.pipe(v.array(ItemSchema), v.minLength(1)),
})

const PhoneNoteSchema = v.object({
  id: IdSchema,
  format: v.literal(2),
  serial: whole(0, 1000000000),
  kind: v.literal('phone'),
  device: IdSchema,
  isAtTable: v.boolean(),
})

const SeatNoteSchema = v.object({
  id: IdSchema,
  format: v.literal(2),
  serial: whole(0, 1000000000),
  kind: v.literal('seat'),
  player: IdSchema,
  device: v.nullable(IdSchema),
})

export const TableRecordSchema = v.variant('kind', [
  RootSchema,
  TapsRecordSchema,
  PhoneNoteSchema,
  SeatNoteSchema,
])
