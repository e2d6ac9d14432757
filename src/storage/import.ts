import { sameData } from '@/core/model/plain-data'
import { SAVED_KINDS, type Items, type SavedKind } from '@/core/model/saved-items'
import type { Backup, SavedGame } from '@/formats/files/backup'
import { change, db } from './database'
import { importEvent, type EventOutcome } from './events'
import { importGame, type ImportedGame, type ImportPorts } from './import-game'
import { importPeople } from './people'
import { putSavedItem, readSavedItems, rowHolding, toldApart, type SavedRow } from './saved-items'
import { isSameGame, storedPlaythroughs } from './stored-playthroughs'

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

async function importSavedItems(
  kind: SavedKind,
  rows: readonly SavedRow<Items[SavedKind]>[],
  { newId }: ImportPorts,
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
export function importBackup(backup: Backup, ports: ImportPorts): Promise<Imported> {
  return change(async () => {
    // A playthrough that the file has just as it is must not be extended by another of the file's.
    const stored = (await storedPlaythroughs(backup.games)).map((each) => ({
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
      imported.games.push(await importGame(saved, stored, ports))
    for (const row of backup.events) imported.events.push(await importEvent(row, ports.newId))
    for (const kind of SAVED_KINDS.filter((each) => each !== 'people')) {
      const added = await importSavedItems(kind, backup[kind], ports)
      imported.savedItems[kind] = added.length
      imported.numbered.push(...added.filter(({ name, nameInFile }) => name !== nameInFile))
    }
    imported.savedItems.people = await importPeople(backup)
    const known = new Set((await db.salvage.toArray()).map(({ raw }) => raw))
    await db.salvage.bulkAdd(backup.salvage.filter(({ raw }) => !known.has(raw)))
    return imported
  })
}
