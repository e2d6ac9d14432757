import { replay } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import type { SavedGame } from '@/formats/files/backup'
import { db } from './database'
import { freeName, isMadeFrom, isSameName } from './free-name'
import { startLink } from './link-rows'
import type { Playthrough } from './playthrough'
import { isPrefixOf, isSameGame, type StoredPlaythrough } from './stored-playthroughs'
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

/** A playthrough that was here before the import. Each can stand for only one game of the file. */
type Stored = StoredPlaythrough & { isClaimed: boolean }

export interface ImportPorts {
  now: number
  newId: () => Id
  /** The table that a game's records belong to, if they lead to just its entries. */
  linkedTableIdOf?: (saved: SavedGame) => Id | undefined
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
  { rename }: ImportPorts,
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

export async function importGame(
  saved: SavedGame,
  stored: readonly Stored[],
  ports: ImportPorts,
): Promise<ImportedGame> {
  const { game, entries, deletedAt } = saved
  const playthroughs = stored.filter((each) => isSameGame(each.game, game))
  const containing = playthroughs.find((each) => isPrefixOf(entries, each.entries))
  const behind = playthroughs.find(
    (each) =>
      each.isWhole &&
      !each.playthrough.link &&
      !each.isClaimed &&
      isPrefixOf(each.entries, entries) &&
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
        ? freeName(ports.rename(saved.name), await namesInPlay(), Infinity)
        : saved.name
    const { renamedAt, createdAt, updatedAt } = saved
    const copyId = ports.newId()
    await addPlaythrough(replay(game, entries), {
      copyId,
      name,
      renamedAt,
      createdAt,
      updatedAt,
      // Its days to be restored in start again, or it might be erased at once.
      deletedAt: deletedAt === undefined ? undefined : ports.now,
      backedUp: entries.length,
    })
    // One phone has one seat at a table, so a second copy is not linked.
    const table =
      !playthroughs.some(({ playthrough }) => playthrough.link) && ports.linkedTableIdOf?.(saved)
    if (table) await startLink(copyId, table, [{ texts: saved.records ?? [] }])
    if (deletedAt !== undefined) return { outcome: 'added-deleted', name }
    return { outcome: playthroughs.length > 0 ? 'beside' : 'added', name, ...forksWith(copyId) }
  }

  const { copyId } = match.playthrough
  const restores = match.playthrough.deletedAt !== undefined && deletedAt === undefined
  if (restores) await db.copies.update(copyId, { deletedAt: undefined })
  const names = await settleName(match.playthrough, saved, !containing, ports)
  match.playthrough = { ...match.playthrough, name: names.name }
  if (containing && restores) return { outcome: 'restored', ...names, ...forksWith(copyId) }
  if (containing) return { outcome: 'skipped', ...names }
  match.isClaimed = true
  await appendEntries(copyId, replay(game, entries), match.entries.length, saved.updatedAt)
  await db.copies.update(copyId, { backedUp: entries.length })
  return { outcome: 'extended', ...names }
}
