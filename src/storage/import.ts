import { replay } from '@/core/ledger/ledger'
import { sameData } from '@/core/model/lists'
import { SAVED_KINDS, type Items, type SavedKind } from '@/core/model/saved-items'
import type { Id } from '@/core/model/values'
import type { Backup, SavedGame } from '@/formats/files/backup'
import { change, db } from './database'
import { importEvent, type EventOutcome } from './events'
import { freeName, isMadeFrom, isSameName } from './free-name'
import { startLink } from './link-rows'
import { importPeople } from './people'
import type { Playthrough } from './playthrough'
import { putSavedItem, readSavedItems, rowHolding, toldApart, type SavedRow } from './saved-items'
import { isSameGame, leadsTo, storedCopies, type StoredCopy } from './stored-copies'
import { addPlaythrough, appendEntries } from './write-ledger'

type Outcome = 'added' | 'added-deleted' | 'skipped' | 'restored' | 'extended' | 'beside'

export interface ImportedGame {
  outcome: Outcome
  /** Its playthrough and another in play here, if the two have gone different ways. */
  forks?: { imported: Id; kept: Id }
  /** What it is called here, now. */
  name: string
  /** The name that it had here, if it has taken the file's. */
  formerName?: string
  /** The file's name for it, if it has kept its own. */
  nameInFile?: string
}

export interface Imported {
  games: ImportedGame[]
  events: { outcome: EventOutcome; name: string }[]
  /** How many were new. */
  savedItems: Record<SavedKind, number>
  /** Those of them whose name was taken. */
  numbered: { name: string; nameInFile: string }[]
  /** How many things in the file could not be read where it was made. */
  damaged: number
}

/** A playthrough that was here before the import. Each can stand for only one game of the file. */
type Stored = StoredCopy & { isClaimed: boolean }

interface Means {
  now: number
  newId: () => Id
  /** The table that a game's records belong to, if they lead to just its entries. */
  tableOf?: (saved: SavedGame) => Id | undefined
  /** A name for a playthrough that is kept beside another. */
  rename: (name: string) => string
}

async function namesInPlay(): Promise<string[]> {
  const playthroughs = await db.copies.toArray()
  return playthroughs
    .filter((playthrough) => playthrough.deletedAt === undefined)
    .map(({ name }) => String(name))
}

/** The later renaming wins. Where neither says when it was renamed, the one that has played on does. */
async function settleName(
  playthrough: Playthrough,
  saved: SavedGame,
  hasPlayedOn: boolean,
  { rename }: Means,
): Promise<Omit<ImportedGame, 'outcome'>> {
  const { name, renamedAt } = saved
  const isMarkedAsOther = (a: string, b: string): boolean => isMadeFrom(a, rename(b), Infinity)
  if (name === playthrough.name || isMarkedAsOther(playthrough.name, name))
    return { name: playthrough.name }
  const isNewer =
    (renamedAt ?? playthrough.renamedAt)
      ? (renamedAt ?? 0) > (playthrough.renamedAt ?? 0)
      : hasPlayedOn
  const isTaken =
    !isSameName(name, playthrough.name) &&
    (await namesInPlay()).some((each) => isSameName(each, name))
  if (!isNewer || isTaken || isMarkedAsOther(name, playthrough.name))
    return { name: playthrough.name, nameInFile: name }
  await db.copies.update(playthrough.copyId, { name, renamedAt })
  return { name, formerName: playthrough.name }
}

async function importGame(
  saved: SavedGame,
  stored: readonly Stored[],
  means: Means,
): Promise<ImportedGame> {
  const { game, entries, deletedAt } = saved
  const playthroughs = stored.filter((each) => isSameGame(each.game, game))
  const containing = playthroughs.find((each) => leadsTo(entries, each.entries))
  const behind = playthroughs.find(
    (each) =>
      each.isWhole &&
      !each.playthrough.link &&
      !each.isClaimed &&
      leadsTo(each.entries, entries) &&
      // What was given up must not take over a game in play.
      (deletedAt === undefined || each.playthrough.deletedAt !== undefined),
  )
  const match = containing ?? behind
  const rival = playthroughs.find(
    (each) => each.isWhole && each.playthrough.deletedAt === undefined,
  )
  const forksWith = (imported: Id): Pick<ImportedGame, 'forks'> =>
    rival ? { forks: { imported, kept: rival.playthrough.copyId } } : {}
  if (!match) {
    const name =
      playthroughs.length > 0
        ? freeName(means.rename(saved.name), await namesInPlay(), Infinity)
        : saved.name
    const { renamedAt, createdAt, updatedAt } = saved
    const copyId = means.newId()
    await addPlaythrough(replay(game, entries), {
      copyId,
      name,
      renamedAt,
      createdAt,
      updatedAt,
      // Its days to be restored in start again, or it might be erased at once.
      deletedAt: deletedAt === undefined ? undefined : means.now,
      backedUp: entries.length,
    })
    // One phone has one seat at a table, so a second copy is not linked.
    const table =
      !playthroughs.some(({ playthrough }) => playthrough.link) && means.tableOf?.(saved)
    if (table) await startLink(copyId, table, [{ texts: saved.records ?? [] }])
    if (deletedAt !== undefined) return { outcome: 'added-deleted', name }
    return { outcome: playthroughs.length > 0 ? 'beside' : 'added', name, ...forksWith(copyId) }
  }

  const { copyId } = match.playthrough
  const restores = match.playthrough.deletedAt !== undefined && deletedAt === undefined
  if (restores) await db.copies.update(copyId, { deletedAt: undefined })
  const names = await settleName(match.playthrough, saved, !containing, means)
  match.playthrough = { ...match.playthrough, name: names.name }
  if (containing && restores) return { outcome: 'restored', ...names, ...forksWith(copyId) }
  if (containing) return { outcome: 'skipped', ...names }
  match.isClaimed = true
  await appendEntries(copyId, replay(game, entries), match.entries.length, saved.updatedAt)
  await db.copies.update(copyId, { backedUp: entries.length })
  return { outcome: 'extended', ...names }
}

async function importSavedItems(
  kind: SavedKind,
  rows: readonly SavedRow<Items[SavedKind]>[],
  { newId }: Means,
): Promise<Imported['numbered']> {
  const { rows: kept } = await readSavedItems(kind)
  const fresh = rows.filter(({ item }) => !rowHolding(kept, item))
  const beside = [...kept, ...fresh]
  const added: Imported['numbered'] = []
  for (const row of fresh) {
    // Namesakes within the file stay as they are, so that a restored phone is just as it was.
    const isTaken = toldApart(kept, row.item).name !== row.item.name
    const item = isTaken ? toldApart(beside, row.item) : row.item
    const stored = { ...row, item, id: (await db[kind].get(row.id)) ? newId() : row.id }
    await putSavedItem(kind, stored)
    beside.push(stored)
    added.push({ name: item.name, nameInFile: row.item.name })
  }
  return added
}

/** One transaction, so all or nothing. It only ever adds to what is stored. */
export function importBackup(backup: Backup, means: Means): Promise<Imported> {
  return change(async () => {
    // A playthrough that the file has just as it is must not be extended by another of the file's.
    const stored = (await storedCopies(backup.games)).map((each) => ({
      ...each,
      isClaimed: backup.games.some(
        ({ game, entries }) => isSameGame(game, each.game) && sameData(entries, each.entries),
      ),
    }))

    const imported: Imported = {
      games: [],
      events: [],
      savedItems: {
        armies: 0,
        scenarios: 0,
        houseRules: 0,
        missions: 0,
        people: 0,
      },
      numbered: [],
      damaged: backup.salvage.length,
    }
    const isDeleted = ({ deletedAt }: SavedGame): number => Number(deletedAt !== undefined)
    for (const saved of backup.games.toSorted((a, b) => isDeleted(a) - isDeleted(b)))
      imported.games.push(await importGame(saved, stored, means))
    for (const row of backup.events) imported.events.push(await importEvent(row, means.newId))
    for (const kind of SAVED_KINDS.filter((each) => each !== 'people')) {
      const added = await importSavedItems(kind, backup[kind], means)
      imported.savedItems[kind] = added.length
      imported.numbered.push(...added.filter(({ name, nameInFile }) => name !== nameInFile))
    }
    imported.savedItems.people = await importPeople(backup)
    const known = new Set((await db.salvage.toArray()).map(({ raw }) => raw))
    await db.salvage.bulkAdd(backup.salvage.filter(({ raw }) => !known.has(raw)))
    return imported
  })
}
