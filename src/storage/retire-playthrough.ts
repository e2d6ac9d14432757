import type { Id } from '@/core/model/values'
import { db } from './database'
import type { Playthrough } from './playthrough'

/**
 * After a merge one copy goes on, under the name and with the drafts of the one that the player was
 * in. The other joins the deleted games, whole. It belongs inside a change.
 */
export async function retirePlaythrough(
  own: Playthrough,
  other: Playthrough,
  survivor: Id,
  now: number,
): Promise<void> {
  if (survivor === own.copyId)
    return void (await db.copies.update(other.copyId, { deletedAt: now }))
  const drafts = await db.drafts.where({ scope: own.copyId }).toArray()
  await db.drafts.bulkPut(drafts.map((draft) => ({ ...draft, scope: survivor })))
  await db.copies.update(survivor, { name: own.name, renamedAt: own.renamedAt })
  await db.copies.update(own.copyId, { name: other.name, deletedAt: now })
}
