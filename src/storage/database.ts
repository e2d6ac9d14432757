import { Dexie, type Table } from 'dexie'
import type { Id } from '@/core/model/values'
import type { Salvage } from '@/formats/files/salvage'
import { countAnswersOf } from './answer-count'
import { DATABASE_NAME } from './database-name'
import type { Playthrough } from './playthrough'

export interface EntryRow {
  copyId: Id
  seq: number
  format: number
  entry: unknown
}

/** What a linked game gained in one change. A row from a backup has no Yjs update yet. */
export interface LinkRow {
  copyId: Id
  seq: number
  texts: string[]
  update?: Uint8Array
}

interface SavedItemRow {
  id: Id
  format: number
  updatedAt: number
  item: unknown
}

/** What comes out of `unknown` is parsed before use. */
export type Database = Dexie & {
  games: Table<{ id: Id; format: number }, Id>
  copies: Table<Playthrough, Id>
  entries: Table<EntryRow, [Id, number]>
  linkRows: Table<LinkRow, [Id, number]>
  armies: Table<SavedItemRow, Id>
  scenarios: Table<SavedItemRow, Id>
  houseRules: Table<SavedItemRow, Id>
  missions: Table<SavedItemRow, Id>
  people: Table<SavedItemRow, Id>
  events: Table<SavedItemRow & { deletedAt?: number }, Id>
  salvage: Table<Salvage, number>
  snapshots: Table<{ copyId: Id; seal: number; state: string }, Id>
  drafts: Table<{ scope: string; key: string; value: unknown }, [string, string]>
}

const VERSION = 1

export const db = new Dexie(DATABASE_NAME, {
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
}) as Database

db.version(VERSION).stores({
  games: 'id',
  copies: 'copyId, updatedAt',
  entries: '[copyId+seq], &[copyId+entry.id]',
  armies: 'id',
  scenarios: 'id',
  houseRules: 'id',
  salvage: '++',
  snapshots: 'copyId',
  drafts: '[scope+key], scope',
})

// Tables that older versions can ignore take only a tenth of a version, so they may still write.
db.version(VERSION + 0.1).stores({
  linkRows: '[copyId+seq]',
  missions: 'id',
  people: 'id',
  events: 'id',
})

// After an open that failed, Dexie would answer every query with that error until it is closed.
const open = db.open.bind(db)
db.open = (): ReturnType<typeof open> => {
  const opening = open()
  opening.catch(reconnect)
  return opening
}

db.on('ready', () => countAnswersOf(db.backendDB()), true)

/** A newer version of the app has written here. */
export class NewerData extends Error {}

/** Every change goes through here, since Dexie would let an old app write over a newer database. */
export function change<Value>(job: () => Promise<Value>): Promise<Value> {
  return db.transaction('rw', db.tables, async () => {
    // Dexie's versions are ten of IndexedDB's.
    if (db.backendDB().version >= 10 * (VERSION + 1)) throw new NewerData()
    return job()
  })
}

/** A phone may have dropped the connection without saying so. The next query opens another. */
export function reconnect(): void {
  db.close({ disableAutoOpen: false })
}
