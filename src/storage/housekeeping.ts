import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import { CopySchema, DAYS_KEPT_DELETED, type Copy, type Countdown } from './copy'
import { change, db } from './database'
import { rowsOf } from './reading'

// A phone's clock can be wrong and be put right, which looks just like time passing. So a step between
// two readings of it counts for a week at most, and a game is kept for one such step more than promised.

const DAY_MS = 24 * 60 * 60 * 1000
const MOST_DAYS_A_STEP = 7

type Deletion = Pick<Copy, 'deletedAt' | 'countdown'>

/** The countdown with one more reading of the clock. */
function readAt({ deletedAt, countdown }: Deletion, now: number): Countdown {
  const from = deletedAt ?? now
  // One from an earlier deletion is of no use.
  const last = countdown?.from === from ? countdown : { readAt: from, days: 0 }
  const step = Math.min(Math.max(0, now - last.readAt) / DAY_MS, MOST_DAYS_A_STEP)
  const days = Math.max(0, Math.min(last.days + step, (now - from) / DAY_MS))
  return { from, readAt: now, days }
}

/** How long a deleted game is kept at the least, with fractions of a day. */
export function daysLeft(copy: Deletion, now: number): number {
  return DAYS_KEPT_DELETED - Math.max(0, readAt(copy, now).days - MOST_DAYS_A_STEP)
}

/** A set-up stays while a copy names it, and while a copy whose `gameId` is spoilt may need it. */
async function eraseSetupIfUnused(gameId: string): Promise<void> {
  const stored = new Set(await db.games.toCollection().primaryKeys())
  const copies = await db.copies.toArray()
  if (copies.every((copy) => copy.gameId !== gameId && stored.has(copy.gameId)))
    await db.games.delete(gameId)
}

async function erase({ copyId, gameId }: Copy): Promise<void> {
  await rowsOf(copyId).delete()
  await db.drafts.where({ scope: copyId }).delete()
  await db.snapshots.delete(copyId)
  await db.copies.delete(copyId)
  await eraseSetupIfUnused(gameId)
}

/** Notes the time, and erases the games that were deleted long enough ago. Nothing else erases an entry. */
export function purgeDeleted(now: number): Promise<void> {
  return change(async () => {
    for (const row of await db.copies.toArray()) {
      const { success, output: copy } = v.safeParse(CopySchema, row)
      if (!success || copy.deletedAt === undefined || copy.format > FORMAT) continue
      if (daysLeft(copy, now) <= 0) await erase(copy)
      else await db.copies.update(copy.copyId, { countdown: readAt(copy, now) })
    }
  })
}
