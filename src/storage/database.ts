import { Dexie, type Table } from 'dexie'
import type { Id } from '@/core/model/values'
import { DATABASE_NAME, type Copy } from './copy'

/** What comes out of `unknown` is parsed before use. */
export type Database = Dexie & {
  games: Table<{ id: Id }, Id>
  copies: Table<Copy, Id>
  entries: Table<{ copyId: Id; seq: number; entry: unknown }, [Id, number]>
  armies: Table<{ id: Id }, Id>
  scenarios: Table<{ id: Id }, Id>
  houseRules: Table<{ id: Id }, Id>
  drafts: Table<{ scope: string; key: string; value: unknown }, [string, string]>
}

export const db = new Dexie(DATABASE_NAME, { chromeTransactionDurability: 'strict' }) as Database

db.version(1).stores({
  games: 'id',
  copies: 'copyId',
  entries: '[copyId+seq], &[copyId+entry.id]',
  armies: 'id',
  scenarios: 'id',
  houseRules: 'id',
  drafts: '[scope+key], scope',
})
