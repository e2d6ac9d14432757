import * as v from 'valibot'
import { entriesOf, headOf, type Ledger } from '@/core/ledger/ledger'
import type { Items, Shelf } from '@/core/model/keepsakes'
import { IdSchema, type Id } from '@/core/model/values'
import {
  EMPTY_BACKUP,
  SalvageSchema,
  type Backup,
  type Salvage,
  type SavedGame,
} from '@/files/backup'
import type { Copy } from './copy'
import { db } from './database'
import { openGame, rowsOf } from './reading'
import { readShelf, type Kept } from './shelves'

/** Adds to a stored ledger the taps that could not be stored. */
export type Unsaved = (copyId: Id, stored: Ledger) => Ledger

export function savedGame(
  { name, createdAt, updatedAt, deletedAt }: Copy,
  ledger: Ledger,
): SavedGame {
  return {
    name,
    createdAt,
    updatedAt,
    deletedAt,
    game: ledger.game,
    head: headOf(ledger),
    entries: entriesOf(ledger),
  }
}

function salvaged(name: string, rows: unknown): Salvage {
  const seen = new WeakSet<object>()
  // IndexedDB holds things that JSON cannot, and damage may have left one.
  const plain = (_: string, value: unknown): unknown => {
    if (typeof value === 'bigint') return String(value)
    if (typeof value !== 'object' || value === null) return value
    return seen.has(value) ? null : (seen.add(value), value)
  }
  try {
    return { name, raw: JSON.stringify(rows) }
  } catch {
    return { name, raw: JSON.stringify(rows, plain) }
  }
}

/** A damaged game goes in as far as it can be read, and its rows go in as they are beside that. */
export async function exportGame(copyId: Id, unsaved: Unsaved): Promise<Backup> {
  const opened = await openGame(copyId)
  if (opened.status === 'missing') return EMPTY_BACKUP
  const { copy } = opened
  const games = opened.status === 'open' ? [savedGame(copy, unsaved(copyId, opened.ledger))] : []
  if (opened.status === 'open' && !opened.damage) return { ...EMPTY_BACKUP, games }
  const rows = { game: await db.games.get(copy.gameId), entries: await rowsOf(copyId).toArray() }
  return { ...EMPTY_BACKUP, games, salvage: [salvaged(copy.name, rows)] }
}

/** Entries and set-ups that have lost the row that lists them. */
async function orphans(): Promise<Salvage[]> {
  const copies = await db.copies.toArray()
  const listed = new Set(
    copies.flatMap(({ copyId, gameId }) => (v.is(IdSchema, copyId) ? [copyId, gameId] : [])),
  )
  const keys = await db.entries.toCollection().primaryKeys()
  const entries = await db.entries.bulkGet(keys.filter(([copyId]) => !listed.has(copyId)))
  if (entries.length === 0) return []
  return [
    salvaged('entries', {
      games: await db.games.filter(({ id }) => !listed.has(id)).toArray(),
      entries,
    }),
  ]
}

export function exportAll(unsaved: Unsaved): Promise<Backup> {
  return db.transaction('r', db.tables, async () => {
    const salvage = (await db.salvage.toArray()).map((row) =>
      v.is(SalvageSchema, row) ? row : salvaged('salvage', row),
    )
    salvage.push(...(await orphans()))
    const games: SavedGame[] = []
    for (const copyId of await db.copies.toCollection().primaryKeys()) {
      if (!v.is(IdSchema, copyId)) continue
      const one = await exportGame(copyId, unsaved)
      games.push(...one.games)
      salvage.push(...one.salvage)
    }
    const shelf = async <Name extends Shelf>(name: Name): Promise<Kept<Items[Name]>[]> => {
      const { rows, unread } = await readShelf(name)
      salvage.push(...unread.map((row) => salvaged(name, row)))
      return rows
    }
    const [armies, scenarios, houseRules] = [
      await shelf('armies'),
      await shelf('scenarios'),
      await shelf('houseRules'),
    ]
    return { games, armies, scenarios, houseRules, salvage }
  })
}
