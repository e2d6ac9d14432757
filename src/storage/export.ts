import * as v from 'valibot'
import { entriesOf, headOf, type Ledger } from '@/core/ledger/ledger'
import type { Items, Shelf } from '@/core/model/keepsakes'
import { sameData } from '@/core/model/lists'
import { IdSchema, type Id } from '@/core/model/values'
import { EMPTY_BACKUP, type Backup, type SavedGame } from '@/files/backup'
import { salvaged, SalvageSchema, type Salvage } from '@/files/salvage'
import type { Copy } from './copy'
import { db } from './database'
import { openGame, rowsOf } from './reading'
import { readShelf, type Kept } from './shelves'

/** Adds to a stored ledger the taps that could not be stored. */
export type Unsaved = (copyId: Id, stored: Ledger) => Ledger

export function savedGame(
  { name, renamedAt, createdAt, updatedAt, deletedAt }: Copy,
  ledger: Ledger,
): SavedGame {
  return {
    name,
    renamedAt,
    createdAt,
    updatedAt,
    deletedAt,
    game: ledger.game,
    head: headOf(ledger),
    entries: entriesOf(ledger),
  }
}

/** Home lists no row whose own id is spoilt. */
async function listedCopies(): Promise<Copy[]> {
  return (await db.copies.toArray()).filter(({ copyId }) => v.is(IdSchema, copyId))
}

/** The set-ups that no copy names. */
async function unlistedSetups(): Promise<unknown[]> {
  const listed = new Set((await listedCopies()).map(({ gameId }) => gameId))
  const ids = await db.games.toCollection().primaryKeys()
  return db.games.bulkGet(ids.filter((id) => !listed.has(id)))
}

/** The set-ups of the copies that begin with the same entry, and so are of the same game. */
async function setupsOfForks({ copyId }: Copy): Promise<unknown[]> {
  const firstEntry = async (id: Id): Promise<unknown> => (await db.entries.get([id, 0]))?.entry
  const first = await firstEntry(copyId)
  const ids = new Set<Id>()
  for (const other of await listedCopies())
    if (v.is(IdSchema, other.gameId) && sameData(await firstEntry(other.copyId), first))
      ids.add(other.gameId)
  return (await db.games.bulkGet([...ids])).filter(Boolean)
}

/** A damaged game goes in as far as it can be read, and its rows go in as they are beside that. */
export async function exportGame(copyId: Id, unsaved: Unsaved): Promise<Backup> {
  const opened = await openGame(copyId)
  if (opened.status === 'missing') return EMPTY_BACKUP
  const { copy } = opened
  const games = opened.status === 'open' ? [savedGame(copy, unsaved(copyId, opened.ledger))] : []
  if (opened.status === 'open' && !opened.damage) return { ...EMPTY_BACKUP, games }
  const game = await db.games.get(copy.gameId)
  // A copy that names no set-up takes along each one that may be its own.
  const setups = game ? undefined : [...(await unlistedSetups()), ...(await setupsOfForks(copy))]
  const rows = { game, games: setups, entries: await rowsOf(copyId).toArray() }
  return { ...EMPTY_BACKUP, games, salvage: [salvaged(copy.name, rows)] }
}

/** Entries and set-ups that have lost the row that lists them. */
async function orphans(): Promise<Salvage[]> {
  const listed = new Set((await listedCopies()).map(({ copyId }) => copyId))
  const keys = await db.entries.toCollection().primaryKeys()
  const entries = await db.entries.bulkGet(keys.filter(([copyId]) => !listed.has(copyId)))
  const games = await unlistedSetups()
  return entries.length + games.length > 0 ? [salvaged('entries', { games, entries })] : []
}

export function exportAll(unsaved: Unsaved): Promise<Backup> {
  return db.transaction('r', db.tables, async () => {
    const salvage = (await db.salvage.toArray()).map((row) =>
      v.is(SalvageSchema, row) ? { name: row.name, raw: row.raw } : salvaged('salvage', row),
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
