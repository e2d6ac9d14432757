import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import { change, db } from './database'
import { linkRowsOf } from './link-rows'
import {
  PlaythroughSchema,
  DAYS_KEPT_DELETED,
  type Playthrough,
  type Countdown,
} from './playthrough'
import { rowsOf } from './read-ledger'

// A phone's clock can be wrong and be put right, which looks just like time passing. So a step between
// two readings of it counts for a week at most, and a game is kept for one such step more than promised.

const DAY_MS = 24 * 60 * 60 * 1000
const MOST_DAYS_A_STEP = 7

type Deletion = Pick<Playthrough, 'deletedAt' | 'countdown'>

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
export function daysLeft(playthrough: Deletion, now: number): number {
  return DAYS_KEPT_DELETED - Math.max(0, readAt(playthrough, now).days - MOST_DAYS_A_STEP)
}

/** A set-up stays while a playthrough names it, and while a playthrough whose `gameId` is spoilt may need it. */
async function eraseSetupIfUnused(gameId: string): Promise<void> {
  const stored = new Set(await db.games.toCollection().primaryKeys())
  const playthroughs = await db.copies.toArray()
  if (
    playthroughs.every(
      (playthrough) => playthrough.gameId !== gameId && stored.has(playthrough.gameId),
    )
  )
    await db.games.delete(gameId)
}

async function erase({ copyId, gameId }: Playthrough): Promise<void> {
  await rowsOf(copyId).delete()
  await linkRowsOf(copyId).delete()
  await db.drafts.where({ scope: copyId }).delete()
  await db.snapshots.delete(copyId)
  await db.copies.delete(copyId)
  await eraseSetupIfUnused(gameId)
}

/** Notes the time, and erases the games that were deleted long enough ago. Nothing else erases a tap. */
export function purgeDeleted(now: number): Promise<void> {
  return change(async () => {
    for (const row of await db.copies.toArray()) {
      const { success, output: playthrough } = v.safeParse(PlaythroughSchema, row)
      if (!success || playthrough.deletedAt === undefined || playthrough.format > FORMAT) continue
      if (daysLeft(playthrough, now) <= 0) await erase(playthrough)
      else await db.copies.update(playthrough.copyId, { countdown: readAt(playthrough, now) })
    }
  })
}
