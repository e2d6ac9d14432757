import * as v from 'valibot'
import { EntrySchema, type Entry } from '@/core/ledger/entry'
import { FORMAT, GameSchema, type Game } from '@/core/ledger/game'
import { entryFor, type Intent, type Stamp } from '@/core/ledger/intent'
import { extend, replay, type Ledger } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import { standingOf } from '@/core/readings/standing'
import { readCopy } from './copies'
import type { Copy } from './copy'
import { db } from './database'
import { writeDraft } from './drafts'

export type Opened =
  { status: 'open'; copy: Copy; ledger: Ledger } | { status: 'missing' | 'newer' | 'damaged' }

export interface Written {
  ledger: Ledger
  stored: boolean
}

class BrokenChain extends Error {}

export async function createGame(game: Game, copyId: Id, name: string, at: number): Promise<void> {
  const summary = standingOf(replay(game, []).state)
  const copy = {
    copyId,
    gameId: game.id,
    format: FORMAT,
    name,
    createdAt: at,
    updatedAt: at,
    head: null,
    summary,
  }
  await db.transaction('rw', db.games, db.copies, async () => {
    await db.games.add(v.parse(GameSchema, game))
    await db.copies.add(copy)
  })
}

export async function openGame(copyId: Id): Promise<Opened> {
  try {
    return await db.transaction('r', db.games, db.copies, db.entries, async (): Promise<Opened> => {
      const copy = await readCopy(copyId)
      if (!copy) return { status: 'missing' }
      if (copy.format > FORMAT) return { status: 'newer' }
      const row = await db.games.get(copy.gameId)
      const ledger = await readUpTo(copy, replay(v.parse(GameSchema, row), []))
      return { status: 'open', copy, ledger }
    })
  } catch (error) {
    if (v.isValiError(error) || error instanceof BrokenChain) return { status: 'damaged' }
    throw error
  }
}

/** The ledger with whatever another tab has added. */
export function catchUp(copyId: Id, ledger: Ledger): Promise<Ledger> {
  return db.transaction('r', db.copies, db.entries, () => readLatest(copyId, ledger))
}

/**
 * The only way an entry is written. The intent is decided inside the transaction, on the stored
 * head, and a stamp that is already stored is not stored again, so a retry is safe. The draft
 * that the entry came from goes in the same transaction, so that it cannot be recorded again.
 */
export function write(
  copyId: Id,
  known: Ledger,
  intent: Intent,
  stamp: Stamp,
  spentDraft?: string,
): Promise<Written> {
  return db.transaction('rw', db.copies, db.entries, db.drafts, async () => {
    const latest = await readLatest(copyId, known)
    const repeats = await db.entries.where('[copyId+entry.id]').equals([copyId, stamp.id]).count()
    if (repeats > 0) return { ledger: latest, stored: true }

    const decided = entryFor(latest, intent, stamp)
    if (!decided) return { ledger: latest, stored: false }
    // Parsing copies the entry, and proves that what is written can be read back.
    const entry = v.parse(EntrySchema, decided)
    const ledger = extend(latest, [entry])
    const summary = standingOf(ledger.state)
    await db.entries.add({ copyId, seq: latest.length, entry })
    await db.copies.update(copyId, { head: entry.id, format: FORMAT, updatedAt: stamp.at, summary })
    if (spentDraft) await writeDraft(copyId, spentDraft, undefined)
    return { ledger, stored: true }
  })
}

async function readLatest(copyId: Id, known: Ledger): Promise<Ledger> {
  const copy = await readCopy(copyId)
  if (!copy) throw new BrokenChain('The game is no longer stored')
  // Dexie would let an old version of the app write over a newer one's data.
  if (copy.format > FORMAT) throw new Error('The game has been written by a newer version')
  return readUpTo(copy, known)
}

async function readUpTo({ copyId, head }: Copy, known: Ledger): Promise<Ledger> {
  if (known.head === head) return known
  const rows = await db.entries
    .where('[copyId+seq]')
    .between([copyId, known.length], [copyId, Infinity])
    .toArray()
  const entries = rows.map((row) => v.parse(EntrySchema, row.entry))
  if (!leadsTo(head, known.head, entries)) throw new BrokenChain('An entry is missing')
  return extend(known, entries)
}

function leadsTo(head: Id | null, from: Id | null, entries: readonly Entry[]): boolean {
  const ids = [from, ...entries.map((entry) => entry.id)]
  return ids.at(-1) === head && entries.every((entry, index) => entry.parent === ids[index])
}
