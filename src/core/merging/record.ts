import * as v from 'valibot'
import { EntrySchema, StampSchema, type Entry } from '../ledger/entry'
import { FORMAT } from '../ledger/format'
import { GameSchema } from '../ledger/game'
import { IntentSchema } from '../ledger/intent'
import { FiniteSchema, IdSchema, whole } from '../model/values'

// What linked phones exchange. Nothing here changes once it is made.

/** Why a tap does not count. The first that holds is given. */
export const ASIDE_REASONS = [
  'answered',
  'already',
  'same-thing',
  'turn-moved',
  'nothing-left',
  'objection',
] as const
export type AsideReason = (typeof ASIDE_REASONS)[number]

const SharedTapSchema = v.object({
  stamp: StampSchema,
  /** A tap with none only dismisses the one that it answers. */
  intent: v.optional(IntentSchema),
  madeIn: v.optional(v.string()),
  /** The tap whose card it was made on. */
  answers: v.optional(IdSchema),
  /** What its author was told that it did. */
  label: v.optional(v.string()),
})
export type SharedTap = v.InferOutput<typeof SharedTapSchema>

/** A tap and what came of it. With neither an entry nor a reason, it only closes or reopens a card. */
const ItemSchema = v.object({
  tap: SharedTapSchema,
  entry: v.optional(EntrySchema),
  aside: v.optional(v.picklist(ASIDE_REASONS)),
  /** The tap that it gave way to. */
  rival: v.optional(IdSchema),
})
export type Item = v.InferOutput<typeof ItemSchema>

const head = { id: IdSchema, format: v.literal(FORMAT) }

/** The game as it stood when it was first linked. Its id is the table's. */
const RootSchema = v.object({
  ...head,
  kind: v.literal('root'),
  name: v.string(),
  createdAt: FiniteSchema,
  game: GameSchema,
  entries: v.array(EntrySchema),
})
export type Root = v.InferOutput<typeof RootSchema>

/** One tap, or a merge of several. Its ancestors are what its author had seen. */
const TapsRecordSchema = v.object({
  ...head,
  kind: v.literal('taps'),
  after: IdSchema,
  items: v.pipe(v.array(ItemSchema), v.minLength(1)),
})
export type TapsRecord = v.InferOutput<typeof TapsRecordSchema>

export const MOST_SERIAL = 1e9
/** Of two notes about one thing, the one with the higher serial holds. */
const note = { ...head, serial: whole(0, MOST_SERIAL) }
const PhoneNoteSchema = v.object({
  ...note,
  kind: v.literal('phone'),
  device: IdSchema,
  isAtTable: v.boolean(),
})
const SeatNoteSchema = v.object({
  ...note,
  kind: v.literal('seat'),
  player: IdSchema,
  device: v.nullable(IdSchema),
})
export type Note = v.InferOutput<typeof PhoneNoteSchema | typeof SeatNoteSchema>

export const TableRecordSchema = v.variant('kind', [
  RootSchema,
  TapsRecordSchema,
  PhoneNoteSchema,
  SeatNoteSchema,
])
export type TableRecord = v.InferOutput<typeof TableRecordSchema>

export function entriesIn(items: readonly Item[]): Entry[] {
  return items.flatMap(({ entry }) => entry ?? [])
}
