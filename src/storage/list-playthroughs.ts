import * as v from 'valibot'
import { DATABASE_NAME } from './database-name'
import { PlaythroughSchema, type Playthrough } from './playthrough'

// Home's one query goes around Dexie, which would be a third of Home's byte budget.

/** Most recently played first, deleted ones included. With `most`, only the latest so many. */
export async function listPlaythroughs(most?: number): Promise<Playthrough[]> {
  return (await readRows(most))
    .flatMap((row) => {
      const parsed = v.safeParse(PlaythroughSchema, row)
      return parsed.success ? [parsed.output] : []
    })
    .sort((a, b) => b.updatedAt - a.updatedAt)
}

function latestIn(copies: IDBObjectStore, most: number): Promise<unknown[]> {
  const rows: unknown[] = []
  const walk = copies.index('updatedAt').openCursor(null, 'prev')
  return new Promise((resolve, reject) => {
    walk.onerror = (): void => reject(walk.error)
    walk.onsuccess = (): void =>
      walk.result && rows.push(walk.result.value) < most ? walk.result.continue() : resolve(rows)
  })
}

async function readRows(most?: number): Promise<unknown[]> {
  const opening = indexedDB.open(DATABASE_NAME)
  let absent = false
  // Creating the database is Dexie's job.
  opening.onupgradeneeded = (): void => {
    absent = true
    opening.transaction?.abort()
  }
  let database: IDBDatabase | undefined
  try {
    database = await settled(opening)
    const copies = database.transaction('copies').objectStore('copies')
    return await (most ? latestIn(copies, most) : settled(copies.getAll()))
  } catch (error) {
    if (absent) return []
    throw error
  } finally {
    database?.close()
  }
}

function settled<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result)
    request.onerror = (): void => reject(request.error)
  })
}
