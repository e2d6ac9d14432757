import { FORMAT } from '@/core/ledger/format'
import { DAYS_KEPT_DELETED, type Copy } from './copy'
import { change, db } from './database'
import { rowsOf } from './reading'

const DAY_MS = 24 * 60 * 60 * 1000

export function daysLeft({ deletedAt = Infinity }: Pick<Copy, 'deletedAt'>, now: number): number {
  return Math.ceil(DAYS_KEPT_DELETED - (now - deletedAt) / DAY_MS)
}

/** Erases the games that were deleted long enough ago. Nothing else ever erases an entry. */
export function purgeDeleted(now: number): Promise<void> {
  return change(async () => {
    const copies = await db.copies.toArray()
    const due = copies.filter(
      (copy) =>
        typeof copy.deletedAt === 'number' && daysLeft(copy, now) <= 0 && copy.format <= FORMAT,
    )
    for (const { copyId, gameId } of due) {
      await rowsOf(copyId).delete()
      await db.drafts.where({ scope: copyId }).delete()
      await db.snapshots.delete(copyId)
      await db.copies.delete(copyId)
      if (copies.every((other) => other.gameId !== gameId || due.includes(other)))
        await db.games.delete(gameId)
    }
  })
}
