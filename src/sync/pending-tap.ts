import * as v from 'valibot'
import { NOT_COUNTED_REASONS, TapSchema } from '@/core/ledger/tap'
import { IdSchema } from '@/core/model/values'

/** A tap that the screen has shown and the database does not hold. */
export const PendingTapSchema = v.object({
  ...TapSchema.entries,
  copyId: IdSchema,
  /** Orders the taps, whatever the clock does. */
  serial: v.number(),
  /** The last entry that the screen showed as it was made. */
  madeOn: v.optional(IdSchema),
  /** The key of the draft that it was made from. */
  spentDraft: v.optional(v.string()),
  /** What the player was told that it did, which the game can no longer say if it does not count. */
  label: v.optional(v.string()),
  /** In a linked game, the tap whose card it was made on. */
  answers: v.optional(IdSchema),
  /** It was made on a long game's snapshot, before anyone knew whether the record is sound. */
  isOnSnapshot: v.optional(v.boolean()),
  hasFailed: v.optional(v.boolean()),
  notCounted: v.optional(v.picklist(NOT_COUNTED_REASONS)),
})
export type PendingTap = v.InferOutput<typeof PendingTapSchema>

/**
 * The taps that were played on from one whose turn has gone. They belong to a course that the game
 * did not take, even where it has reached a turn of the same name.
 */
export function playedOnFrom(overtaken: PendingTap, taps: readonly PendingTap[]): PendingTap[] {
  const gone = new Set([overtaken.stamp.id])
  const fallen: PendingTap[] = []
  for (const tap of taps) {
    if (!tap.madeOn || !gone.has(tap.madeOn)) continue
    gone.add(tap.stamp.id)
    // A secret that was seen stays seen.
    if (tap.intent.kind !== 'secret') fallen.push(tap)
  }
  return fallen
}
