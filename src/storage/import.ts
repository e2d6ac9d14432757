import type { Entry } from '@/core/ledger/entry'
import { entriesOf, replay } from '@/core/ledger/ledger'
import { SHELVES, type Shelf } from '@/core/model/keepsakes'
import { sameData } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import type { Backup, SavedGame } from '@/files/backup'
import type { Copy } from './copy'
import { change, db, NewerData } from './database'
import { addCopy, appendEntries, stem } from './ledgers'
import { openGame } from './reading'
import { putOnShelf, readShelf } from './shelves'

type Outcome = 'added' | 'added-deleted' | 'skipped' | 'restored' | 'extended' | 'beside'

export interface Imported {
  games: { name: string; outcome: Outcome }[]
  /** How many were new. */
  shelves: Record<Shelf, number>
}

/** A copy that was here before the import. Each can stand for only one game of the file. */
interface Stored {
  copy: Copy
  game: SavedGame['game']
  entries: Entry[]
  isWhole: boolean
  isClaimed: boolean
}

interface Means {
  now: number
  newId: () => Id
  /** A name for a copy that is kept beside another. */
  rename: (name: string) => string
}

function leadsTo(shorter: readonly Entry[], longer: readonly Entry[]): boolean {
  return (
    shorter.length <= longer.length && shorter.every((entry, at) => sameData(entry, longer[at]))
  )
}

function isSameGame(a: SavedGame['game'], b: SavedGame['game']): boolean {
  return sameData({ ...a, id: stem(a.id) }, { ...b, id: stem(b.id) })
}

async function storedCopies(games: readonly SavedGame[]): Promise<Stored[]> {
  const ids = new Set(games.map(({ game }) => stem(game.id)))
  const found: Stored[] = []
  for (const { copyId, gameId } of await db.copies.toArray()) {
    const opened = ids.has(stem(String(gameId))) ? await openGame(copyId) : undefined
    if (opened?.status === 'newer') throw new NewerData()
    if (opened?.status !== 'open') continue
    const { copy, ledger, damage } = opened
    found.push({
      copy,
      game: ledger.game,
      entries: entriesOf(ledger),
      isWhole: !damage,
      isClaimed: false,
    })
  }
  // Those in play before deleted ones, and then the longest.
  return found.sort(
    (a, b) =>
      Number(!!a.copy.deletedAt) - Number(!!b.copy.deletedAt) ||
      b.entries.length - a.entries.length,
  )
}

async function importGame(
  saved: SavedGame,
  stored: readonly Stored[],
  means: Means,
): Promise<Outcome> {
  const { game, entries, deletedAt } = saved
  const copies = stored.filter((each) => isSameGame(each.game, game))
  const containing = copies.find((each) => leadsTo(entries, each.entries))
  const behind = copies.find(
    (each) =>
      each.isWhole &&
      !each.isClaimed &&
      leadsTo(each.entries, entries) &&
      // What was given up must not take over a game in play.
      (deletedAt === undefined || each.copy.deletedAt !== undefined),
  )
  const match = containing ?? behind
  if (!match) {
    const name = copies.length > 0 ? means.rename(saved.name) : saved.name
    const { createdAt, updatedAt } = saved
    await addCopy(replay(game, entries), {
      copyId: means.newId(),
      name,
      createdAt,
      updatedAt,
      // Its days to be restored in start again, or it might be erased at once.
      deletedAt: deletedAt === undefined ? undefined : means.now,
      backedUp: entries.length,
    })
    if (deletedAt !== undefined) return 'added-deleted'
    return copies.length > 0 ? 'beside' : 'added'
  }

  const { copyId } = match.copy
  const restores = match.copy.deletedAt !== undefined && deletedAt === undefined
  if (restores) await db.copies.update(copyId, { deletedAt: undefined })
  if (containing) return restores ? 'restored' : 'skipped'
  match.isClaimed = true
  await appendEntries(copyId, replay(game, entries), match.entries.length, saved.updatedAt)
  await db.copies.update(copyId, { backedUp: entries.length })
  return 'extended'
}

async function importShelf<Name extends Shelf>(
  shelf: Name,
  rows: Backup[Shelf],
  { newId }: Means,
): Promise<number> {
  const { rows: kept } = await readShelf(shelf)
  const fresh = rows.filter(({ item }) => !kept.some((each) => sameData(each.item, item)))
  for (const row of fresh)
    await putOnShelf<Shelf>(shelf, { ...row, id: (await db[shelf].get(row.id)) ? newId() : row.id })
  return fresh.length
}

/** One transaction, so all or nothing. It only ever adds to what is stored. */
export function importBackup(backup: Backup, means: Means): Promise<Imported> {
  return change(async () => {
    const stored = await storedCopies(backup.games)
    // A copy that the file has just as it is must not be extended by another of the file's.
    for (const each of stored)
      each.isClaimed = backup.games.some(
        ({ game, entries }) => isSameGame(game, each.game) && sameData(entries, each.entries),
      )

    const imported: Imported = { games: [], shelves: { armies: 0, scenarios: 0, houseRules: 0 } }
    const isDeleted = ({ deletedAt }: SavedGame): number => Number(deletedAt !== undefined)
    for (const saved of backup.games.toSorted((a, b) => isDeleted(a) - isDeleted(b)))
      imported.games.push({ name: saved.name, outcome: await importGame(saved, stored, means) })
    for (const shelf of SHELVES)
      imported.shelves[shelf] = await importShelf(shelf, backup[shelf], means)
    const known = new Set((await db.salvage.toArray()).map(({ raw }) => raw))
    await db.salvage.bulkAdd(backup.salvage.filter(({ raw }) => !known.has(raw)))
    return imported
  })
}
