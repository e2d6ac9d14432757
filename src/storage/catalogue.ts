import * as v from 'valibot'
import { CopySchema, type Copy } from './copy'
import { DATABASE_NAME } from './name'

// Home's one query goes around Dexie, which would be a third of Home's byte budget.

/** Most recently played first, deleted ones included. */
export async function listCopies(): Promise<Copy[]> {
  return (await readRows())
    .flatMap((row) => {
      const parsed = v.safeParse(CopySchema, row)
      return parsed.success ? [parsed.output] : []
    })
    .sort((a, b) => b.updatedAt - a.updatedAt)
}

async function readRows(): Promise<unknown[]> {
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
    return await settled(database.transaction('copies').objectStore('copies').getAll())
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
