import type { Collection } from 'dexie'
import * as v from 'valibot'
import { chainLength, EntrySchema, type Entry } from '@/core/ledger/entry'
import { FORMAT } from '@/core/ledger/format'
import { GameSchema, type Game } from '@/core/ledger/game'
import { extend, headOf, lengthOf, replay, type Ledger } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import { migrated } from '@/formats/migrations/migrate'
import { db, NewerData, type EntryRow } from './database'
import type { Playthrough } from './playthrough'
import { readPlaythrough } from './playthroughs'

/** Why a game opens only so far. `unread` rows come after its last good entry. */
export interface Damage {
  cause: 'unreadable' | 'missing'
  unread: number
}

export type Opened =
  | { status: 'open'; playthrough: Playthrough; ledger: Ledger; damage?: Damage }
  | { status: 'newer' | 'damaged'; playthrough: Playthrough }
  | { status: 'missing' }

/** What is stored no longer leads on from what is in memory. */
export class LostTrack extends Error {}

/** The game has been linked or unlinked since it was read, and is now written the other way. */
export class LinkChanged extends Error {}

/** Each batch is a task of its own, so that a long game does not freeze the screen. */
const BATCH = 200

export function rowsOf(copyId: Id, from = 0): Collection<EntryRow> {
  return db.entries.where('[copyId+seq]').between([copyId, from], [copyId, Infinity])
}

export async function readGame(id: Id): Promise<Game | undefined> {
  const row = await db.games.get(id)
  const parsed = v.safeParse(GameSchema, migrated('game', row, row?.format))
  return parsed.success ? parsed.output : undefined
}

/** The entries after those that are known, as far as they can be trusted. */
async function readOn(
  { copyId, head }: Playthrough,
  known: Ledger,
): Promise<{ ledger: Ledger; damage?: Damage }> {
  let ledger = known
  const batchFrom = (seq: number): Promise<EntryRow[]> => rowsOf(copyId, seq).limit(BATCH).toArray()
  for (let next: Promise<EntryRow[]> | undefined = batchFrom(lengthOf(known)); next;) {
    const rows: EntryRow[] = await next
    const last = rows[BATCH - 1]
    // The disk fetches the next batch while this one is parsed.
    next = last && batchFrom(last.seq + 1)
    // After damage nobody waits for it.
    next?.catch(console.warn)
    const entries: Entry[] = []
    for (const row of rows) {
      const parsed = v.safeParse(EntrySchema, migrated('entry', row.entry, row.format))
      if (!parsed.success) break
      entries.push(parsed.output)
    }
    const good = chainLength(entries, headOf(ledger))
    ledger = extend(ledger, entries.slice(0, good))
    const stop = rows[good]
    if (stop) {
      const cause = good === entries.length ? 'unreadable' : 'missing'
      return { ledger, damage: { cause, unread: await rowsOf(copyId, stop.seq).count() } }
    }
  }
  return headOf(ledger) === head ? { ledger } : { ledger, damage: { cause: 'missing', unread: 0 } }
}

export function openGame(copyId: Id): Promise<Opened> {
  return db.transaction('r', db.games, db.copies, db.entries, async (): Promise<Opened> => {
    const playthrough = await readPlaythrough(copyId)
    if (!playthrough) return { status: 'missing' }
    if (playthrough.format > FORMAT) return { status: 'newer', playthrough }
    const game = await readGame(playthrough.gameId)
    if (!game) return { status: 'damaged', playthrough }
    return { status: 'open', playthrough, ...(await readOn(playthrough, replay(game, []))) }
  })
}

/** The ledger with whatever another tab has added. */
export function catchUp(copyId: Id, known: Ledger): Promise<Ledger> {
  return db.transaction('r', db.copies, db.entries, async () => {
    const playthrough = await readPlaythrough(copyId)
    if (!playthrough) throw new LostTrack()
    if (playthrough.format > FORMAT) throw new NewerData()
    if (playthrough.link) throw new LinkChanged()
    if (playthrough.head === headOf(known)) return known
    const { ledger, damage } = await readOn(playthrough, known)
    if (damage) throw new LostTrack()
    return ledger
  })
}
