import * as v from 'valibot'
import { entriesOf, headOf, type Ledger } from '@/core/ledger/ledger'
import { sameData } from '@/core/model/plain-data'
import type { Items, SavedKind } from '@/core/model/saved-items'
import { IdSchema, type Id } from '@/core/model/values'
import { EMPTY_BACKUP, type Backup, type SavedGame } from '@/formats/files/backup'
import { salvaged, SalvageSchema, type Salvage } from '@/formats/files/salvage'
import { db } from './database'
import { readEvents } from './events'
import { linkRowsOf } from './link-rows'
import type { Playthrough } from './playthrough'
import { openGame, rowsOf } from './read-ledger'
import { readSavedItems, type SavedRow } from './saved-items'

/** Adds to a stored ledger the taps that could not be stored. */
export type Unsaved = (copyId: Id, stored: Ledger) => Ledger

export function savedGame(
  { name, renamedAt, createdAt, updatedAt, deletedAt }: Playthrough,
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
async function listedPlaythroughs(): Promise<Playthrough[]> {
  return (await db.copies.toArray()).filter(({ copyId }) => v.is(IdSchema, copyId))
}

/** The set-ups that no playthrough names. */
async function unlistedSetups(): Promise<unknown[]> {
  const listed = new Set((await listedPlaythroughs()).map(({ gameId }) => gameId))
  const ids = await db.games.toCollection().primaryKeys()
  return db.games.bulkGet(ids.filter((id) => !listed.has(id)))
}

/** The set-ups of the playthroughs that begin with the same entry, and so are of the same game. */
async function setupsOfForks({ copyId }: Playthrough): Promise<unknown[]> {
  const firstEntry = async (id: Id): Promise<unknown> => (await db.entries.get([id, 0]))?.entry
  const first = await firstEntry(copyId)
  const ids = new Set<Id>()
  for (const other of await listedPlaythroughs())
    if (v.is(IdSchema, other.gameId) && sameData(await firstEntry(other.copyId), first))
      ids.add(other.gameId)
  return (await db.games.bulkGet([...ids])).filter(Boolean)
}

/** A damaged game goes in as far as it can be read, and its rows go in as they are beside that. */
export async function exportGame(copyId: Id, unsaved: Unsaved): Promise<Backup> {
  const opened = await openGame(copyId)
  if (opened.status === 'missing') return EMPTY_BACKUP
  const { playthrough } = opened
  const linkRows = playthrough.link && (await linkRowsOf(copyId).toArray())
  const records = linkRows && { records: [...new Set(linkRows.flatMap(({ texts }) => texts))] }
  const games =
    opened.status === 'open'
      ? [{ ...savedGame(playthrough, unsaved(copyId, opened.ledger)), ...records }]
      : []
  if (opened.status === 'open' && !opened.damage) return { ...EMPTY_BACKUP, games }
  const game = await db.games.get(playthrough.gameId)
  // A playthrough that names no set-up takes along each one that may be its own.
  const setups = game
    ? undefined
    : [...(await unlistedSetups()), ...(await setupsOfForks(playthrough))]
  const rows = { game, games: setups, entries: await rowsOf(copyId).toArray() }
  return { ...EMPTY_BACKUP, games, salvage: [salvaged(playthrough.name, rows)] }
}

/** Entries and set-ups that have lost the row that lists them. */
async function orphans(): Promise<Salvage[]> {
  const listed = new Set((await listedPlaythroughs()).map(({ copyId }) => copyId))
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
    const kind = async <Name extends SavedKind>(name: Name): Promise<SavedRow<Items[Name]>[]> => {
      const { rows, unread } = await readSavedItems(name)
      salvage.push(...unread.map((row) => salvaged(name, row)))
      return rows
    }
    const events = await readEvents()
    salvage.push(...events.unread.map((row) => salvaged('events', row)))
    return {
      games,
      armies: await kind('armies'),
      scenarios: await kind('scenarios'),
      houseRules: await kind('houseRules'),
      missions: await kind('missions'),
      people: await kind('people'),
      events: events.rows,
      salvage,
    }
  })
}
