import { liveQuery } from 'dexie'
import * as v from 'valibot'
import type { Id } from '@/core/model/values'
import { CopySchema, type Copy } from './copy'
import { change, db } from './database'

export async function readCopy(copyId: Id): Promise<Copy | undefined> {
  const row = await db.copies.get(copyId)
  return row && v.parse(CopySchema, row)
}

/** Calls back now and after each change in any tab. Returns the way to stop. */
export function watchQuery<Value>(
  query: () => Promise<Value>,
  next: (value: Value) => void,
  error: (cause: unknown) => void,
): () => void {
  const subscription = liveQuery(query).subscribe({ next, error })
  return () => subscription.unsubscribe()
}

export async function renameCopy(copyId: Id, name: string): Promise<void> {
  await change(() => db.copies.update(copyId, { name }))
}

/** Deleting only marks the game, so that it can be taken back. */
export async function markDeleted(copyId: Id, deletedAt: number | undefined): Promise<void> {
  await change(() => db.copies.update(copyId, { deletedAt }))
}

/** Without ids, every game. */
export function markBackedUp(copyIds?: readonly Id[]): Promise<void> {
  return change(async () => {
    for (const copyId of copyIds ?? (await db.copies.toCollection().primaryKeys())) {
      const backedUp = await db.entries
        .where('[copyId+seq]')
        .between([copyId, 0], [copyId, Infinity])
        .count()
      await db.copies.update(copyId, { backedUp })
    }
  })
}
