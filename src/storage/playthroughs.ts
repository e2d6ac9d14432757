import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import type { Id } from '@/core/model/values'
import { change, db, NewerData } from './database'
import { PlaythroughSchema, type Playthrough } from './playthrough'

export async function readPlaythrough(copyId: Id): Promise<Playthrough | undefined> {
  const row = await db.copies.get(copyId)
  return row && v.parse(PlaythroughSchema, row)
}

function amend(copyId: Id, changes: Partial<Playthrough>): Promise<void> {
  return change(async () => {
    if (((await readPlaythrough(copyId))?.format ?? 0) > FORMAT) throw new NewerData()
    await db.copies.update(copyId, changes)
  })
}

export function renamePlaythrough(copyId: Id, name: string, at: number): Promise<void> {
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
      await db.copies.update(copyId, (playthrough) => {
        if (playthrough.format <= FORMAT) playthrough.backedUp = backedUp
      })
    }
  })
}
