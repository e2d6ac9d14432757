import { liveQuery } from 'dexie'
import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import type { Id } from '@/core/model/values'
import { CopySchema, type Copy } from './copy'
import { change, db, NewerData } from './database'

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

function amend(copyId: Id, changes: Partial<Copy>): Promise<void> {
  return change(async () => {
    if (((await readCopy(copyId))?.format ?? 0) > FORMAT) throw new NewerData()
    await db.copies.update(copyId, changes)
  })
}

export function renameCopy(copyId: Id, name: string, at: number): Promise<void> {
  return amend(copyId, { name, renamedAt: at })
}

/** Deleting only marks the game, so that it can be taken back. */
export function markDeleted(copyId: Id, deletedAt: number | undefined): Promise<void> {
  return amend(copyId, { deletedAt })
}

/** Without ids, every game. */
export function markBackedUp(copyIds?: readonly Id[]): Promise<void> {
  return change(async () => {
    for (const copyId of copyIds ?? (await db.copies.toCollection().primaryKeys())) {
      const backedUp = await db.entries
        .where('[copyId+seq]')
        .between([copyId, 0], [copyId, Infinity])
        .count()
      await db.copies.update(copyId, (copy) => {
        if (copy.format <= FORMAT) copy.backedUp = backedUp
      })
    }
  })
}
