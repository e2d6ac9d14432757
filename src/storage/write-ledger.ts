import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import { GameSchema, type Game } from '@/core/ledger/game'
import { entriesOf, headOf, lengthOf, replay, type Ledger } from '@/core/ledger/ledger'
import { withTap, type NotCountedReason, type Tap } from '@/core/ledger/tap'
import { sameData } from '@/core/model/plain-data'
import type { Id } from '@/core/model/values'
import { standingOf } from '@/core/queries/standing'
import { change, db } from './database'
import { writeDraft } from './drafts'
import { stem, type Playthrough } from './playthrough'
import { catchUp, readGame } from './read-ledger'
import { keepSnapshot } from './snapshots'

export interface Written {
  ledger: Ledger
  notCounted?: NotCountedReason
}

export type PlaythroughFacts = Pick<
  Playthrough,
  'copyId' | 'name' | 'renamedAt' | 'createdAt' | 'updatedAt' | 'deletedAt' | 'backedUp'
>

/** Stores the ledger's entries from `from` on, with the summary. It belongs inside a change. */
export async function appendEntries(
  copyId: Id,
  ledger: Ledger,
  from: number,
  updatedAt: number,
): Promise<void> {
  const entries =
    from === lengthOf(ledger) - 1 ? [ledger.entries?.top] : entriesOf(ledger).slice(from)
  await db.entries.bulkAdd(
    entries.map((entry, index) => ({ copyId, seq: from + index, format: FORMAT, entry })),
  )
  await db.copies.update(copyId, {
    head: headOf(ledger),
    format: FORMAT,
    updatedAt,
    summary: standingOf(ledger.state),
  })
  await keepSnapshot(copyId, ledger)
}

/** Works out again a summary that could not be read, unless the game has moved on. */
export function mendSummary(copyId: Id, ledger: Ledger): Promise<unknown> {
  const isCurrent = ({ head }: { head?: unknown }): boolean => head === headOf(ledger)
  const summary = standingOf(ledger.state)
  return change(() => db.copies.where({ copyId }).and(isCurrent).modify({ summary }))
}

/** A row that has the game's id and is not the game, being damaged perhaps, is never replaced. */
async function rowIdFor(game: Game): Promise<{ id: Id; isStored: boolean }> {
  for (let id = game.id, twin = 2; ; id = `${stem(game.id)}~${twin++}`) {
    if (!(await db.games.get(id))) return { id, isStored: false }
    if (sameData({ ...(await readGame(id)), id: game.id }, game)) return { id, isStored: true }
  }
}

/** Stores a whole ledger as a new playthrough of its game, unless an earlier try has done so. */
export function addPlaythrough(ledger: Ledger, facts: PlaythroughFacts): Promise<void> {
  return change(async () => {
    if (await db.copies.get(facts.copyId)) return
    const game = v.parse(GameSchema, ledger.game)
    const { id, isStored } = await rowIdFor(game)
    if (!isStored) await db.games.add({ ...game, id })
    await db.copies.add({ ...facts, gameId: id, format: FORMAT, head: null, summary: null })
    await appendEntries(facts.copyId, ledger, 0, facts.updatedAt)
  })
}

export function createGame(game: Game, copyId: Id, name: string, at: number): Promise<void> {
  return addPlaythrough(replay(game, []), { copyId, name, createdAt: at, updatedAt: at })
}

/**
 * The only way a tap is written to a game on one phone. It is decided inside the transaction, on the stored head, and one
 * that is already stored is not stored again, so a retry is safe. The draft that it came from goes
 * in the same transaction, so that it cannot be recorded again. `foreseen` is what `withTap` has
 * already made of the known ledger.
 */
export function writeTap(
  copyId: Id,
  known: Ledger,
  tap: Tap & { spentDraft?: string },
  foreseen?: Ledger,
): Promise<Written> {
  const { stamp, spentDraft } = tap
  return change(async () => {
    const latest = await catchUp(copyId, known)
    const ids = db.entries.where('[copyId+entry.id]')
    // A merge may have carried it over under a longer id.
    const repeats = await Promise.all([
      ids.equals([copyId, stamp.id]).count(),
      ids.between([copyId, `${stamp.id}~`], [copyId, `${stamp.id}~\uffff`]).count(),
    ])
    if (repeats.some(Boolean)) return { ledger: latest }
    const outcome = (latest === known && foreseen) || withTap(latest, tap)
    if (typeof outcome === 'string') return { ledger: latest, notCounted: outcome }
    await appendEntries(copyId, outcome, lengthOf(latest), stamp.at)
    if (spentDraft) await writeDraft(copyId, spentDraft, undefined)
    return { ledger: outcome }
  })
}
