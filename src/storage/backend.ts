import { DATABASE_NAME } from './name'

let chosen: Promise<'disk' | 'memory'> | undefined

/** A browser that has IndexedDB may still forbid it, and says so only when a database is opened. */
function isForbidden(): Promise<boolean> {
  return new Promise((resolve) => {
    try {
      const opening = indexedDB.open(DATABASE_NAME)
      // Creating the database is Dexie's job.
      opening.onupgradeneeded = (): void => opening.transaction?.abort()
      opening.onsuccess = (): void => resolve((opening.result.close(), false))
      opening.onerror = (): void =>
        resolve(/^(Security|InvalidState)Error$/.test(opening.error?.name ?? ''))
    } catch {
      resolve(true)
    }
  })
}

/** With no IndexedDB, one in memory takes its place. This must settle before Dexie is loaded. */
export function backend(): Promise<'disk' | 'memory'> {
  chosen ??= isForbidden().then(async (forbidden) => {
    if (!forbidden) return 'disk'
    await import('fake-indexeddb/auto')
    return 'memory'
  })
  return chosen
}
