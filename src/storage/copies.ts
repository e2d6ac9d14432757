import { liveQuery } from 'dexie'
import * as v from 'valibot'
import { StandingSchema } from '@/core/model/standing'
import { IdSchema, type Id } from '@/core/model/values'
import { db } from './database'

/** One playthrough of a game, as Home lists it. A bad summary must not hide the game. */
const CopySchema = v.object({
  copyId: IdSchema,
  gameId: IdSchema,
  name: v.string(),
  createdAt: v.number(),
  updatedAt: v.number(),
  deletedAt: v.optional(v.number()),
  head: v.nullable(IdSchema),
  summary: v.fallback(v.nullable(StandingSchema), null),
})
export type Copy = v.InferOutput<typeof CopySchema>

export async function readCopy(copyId: Id): Promise<Copy | undefined> {
  const row = await db.copies.get(copyId)
  return row && v.parse(CopySchema, row)
}

/** Most recently played first, deleted ones included. */
export async function listCopies(): Promise<Copy[]> {
  const rows = await db.copies.toArray()
  return rows
    .flatMap((row) => {
      const parsed = v.safeParse(CopySchema, row)
      return parsed.success ? [parsed.output] : []
    })
    .sort((a, b) => b.updatedAt - a.updatedAt)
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
  await db.copies.update(copyId, { name })
}

/** Deleting only marks the game, so that it can be taken back. */
export async function markDeleted(copyId: Id, deletedAt: number | undefined): Promise<void> {
  await db.copies.update(copyId, { deletedAt })
}
