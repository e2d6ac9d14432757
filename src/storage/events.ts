import * as v from 'valibot'
import { replayEvent } from '@/core/events/changes'
import { EventSchema, type Change, type StoredEvent } from '@/core/events/event'
import { FORMAT } from '@/core/ledger/format'
import { sameData } from '@/core/model/plain-data'
import { IdSchema, type Id } from '@/core/model/values'
import { migrated } from '@/formats/migrations/migrate'
import { change, db, NewerData } from './database'
import type { SavedRow } from './saved-items'

/** The row has an id of its own, so that two copies of one event can be kept. */
export type EventRow = SavedRow<StoredEvent> & { deletedAt?: number }

function parsed(
  row: SavedRow<unknown> & { format: number; deletedAt?: number },
): EventRow | undefined {
  const { success, output: item } = v.safeParse(
    EventSchema,
    migrated('event', row.item, row.format),
  )
  if (!success || !v.is(IdSchema, row.id) || !replayEvent(item)) return undefined
  const time = (value: unknown): number | undefined =>
    Number.isFinite(value) ? Number(value) : undefined
  return { id: row.id, updatedAt: time(row.updatedAt) ?? 0, deletedAt: time(row.deletedAt), item }
}

/** The latest first. A row that cannot be read is left where it is. */
export async function readEvents(): Promise<{ rows: EventRow[]; unread: unknown[] }> {
  const all = (await db.events.toArray()).map((raw) => ({ raw, row: parsed(raw) }))
  return {
    rows: all.flatMap(({ row }) => row ?? []).sort((a, b) => b.updatedAt - a.updatedAt),
    unread: all.flatMap(({ raw, row }) => (row ? [] : raw)),
  }
}

export async function readEvent(id: Id): Promise<EventRow | undefined> {
  const row = await db.events.get(id)
  if (row && row.format > FORMAT) throw new NewerData()
  return row && parsed(row)
}

export function putEvent(row: EventRow): Promise<void> {
  const item = v.parse(EventSchema, row.item)
  return change(async () => void (await db.events.put({ ...row, item, format: FORMAT })))
}

/**
 * Adds a change to the event that the organiser was looking at. Undefined if another tab has moved
 * it on, or the change does not fit. An event that has vanished from storage is stored again.
 */
export function addChange(
  seen: EventRow,
  made: Change,
  now: number,
): Promise<EventRow | undefined> {
  return change(async () => {
    const stored = (await db.events.get(seen.id)) ? await readEvent(seen.id) : seen
    const item = { ...seen.item, changes: [...seen.item.changes, made] }
    if (stored?.item.changes.length !== seen.item.changes.length || !replayEvent(item))
      return undefined
    const row = { ...stored, item, updatedAt: now }
    await putEvent(row)
    return row
  })
}

/** Deleting only marks the event, so that it can be restored. */
export function markEventDeleted(id: Id, deletedAt: number | undefined): Promise<void> {
  return change(async () => void (await db.events.update(id, { deletedAt })))
}

function eventName({ item }: EventRow): string {
  return (replayEvent(item)?.state ?? item).terms.name
}

export type EventOutcome =
  'added' | 'added-deleted' | 'skipped' | 'restored' | 'extended' | 'beside'

/** As with games, a copy that has gone on is taken, and one that has gone another way is kept beside. It belongs inside a change. */
export async function importEvent(
  row: EventRow,
  newId: () => Id,
): Promise<{ outcome: EventOutcome; name: string }> {
  // A tablet that only shows the event may have run a clock of its own.
  const deedsOf = ({ changes }: StoredEvent): Change[] =>
    changes.filter(({ kind }) => kind !== 'clock')
  const leadsTo = (a: StoredEvent, b: StoredEvent): boolean =>
    sameData([a.terms, deedsOf(a)], [b.terms, deedsOf(b).slice(0, deedsOf(a).length)])

  const { rows } = await readEvents()
  const copies = rows.filter(({ item }) => item.id === row.item.id)
  const containing = copies.find(
    ({ item, updatedAt }) =>
      leadsTo(row.item, item) && (updatedAt >= row.updatedAt || !leadsTo(item, row.item)),
  )
  if (containing) {
    const restores = !!containing.deletedAt && !row.deletedAt
    if (restores) await markEventDeleted(containing.id, undefined)
    return { outcome: restores ? 'restored' : 'skipped', name: eventName(containing) }
  }
  const behind = copies.find(
    ({ item, deletedAt }) => leadsTo(item, row.item) && (deletedAt || !row.deletedAt),
  )
  const id = behind?.id ?? ((await db.events.get(row.id)) ? newId() : row.id)
  await putEvent({ ...row, id })
  const outcome = behind
    ? 'extended'
    : row.deletedAt
      ? 'added-deleted'
      : copies.length > 0
        ? 'beside'
        : 'added'
  return { outcome, name: eventName(row) }
}
