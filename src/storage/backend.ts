import { DATABASE_NAME } from './database-name'

/** A refusal comes at once. With no answer at all, the games may still be on the disk. */
const REFUSED_WITHIN_MS = 3000

let chosen: Promise<'disk' | 'memory'> | undefined

/** A browser that has IndexedDB may still forbid it, and says so only when a database is opened. */
function isRefused(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, REFUSED_WITHIN_MS, false)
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

/** One refusal may be a passing fault, and the choice of memory lasts until the page is closed. */
async function isForbidden(): Promise<boolean> {
  return (await isRefused()) && isRefused()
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
