import * as v from 'valibot'
import { NOT_COUNTED_REASONS, TapSchema } from '@/core/ledger/tap'
import { IdSchema } from '@/core/model/values'

/** A tap that the screen has shown and the database does not hold. */
export const PendingTapSchema = v.object({
  ...TapSchema.entries,
  copyId: IdSchema,
  /** Orders the taps, whatever the clock does. */
  serial: v.number(),
  /** The key of the draft that it was made from. */
  spentDraft: v.optional(v.string()),
  /** What the player was told that it did, which the game can no longer say if it does not count. */
  label: v.optional(v.string()),
  hasFailed: v.optional(v.boolean()),
  notCounted: v.optional(v.picklist(NOT_COUNTED_REASONS)),
})
export type PendingTap = v.InferOutput<typeof PendingTapSchema>
