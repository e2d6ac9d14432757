import type { Collection } from 'dexie'
import { tapIdOf } from '@/core/ledger/entry'
import { entriesOf, headOf, lengthOf, type Ledger } from '@/core/ledger/ledger'
import { FORMAT } from '@/core/ledger/format'
import { salvaged } from '@/formats/files/salvage'
import type { Id } from '@/core/model/values'
import { db, type LinkRow } from './database'
import type { Playthrough } from './playthrough'
import { rowsOf } from './read-ledger'
import { appendEntries } from './write-ledger'

// Each write here belongs inside a change.

export type Link = NonNullable<Playthrough['link']>
export type LinkContents = Pick<LinkRow, 'texts' | 'update'>

export function linkRowsOf(copyId: Id, from = 0): Collection<LinkRow> {
  return db.linkRows.where('[copyId+seq]').between([copyId, from], [copyId, Infinity])
}

export async function addLinkRows(
  copyId: Id,
  link: Link,
  rows: readonly LinkContents[],
): Promise<void> {
  await db.linkRows.bulkAdd(rows.map((row, at) => ({ ...row, copyId, seq: link.rows + at })))
  await db.copies.update(copyId, {
    format: FORMAT,
    link: { ...link, rows: link.rows + rows.length },
  })
}

/** The game stays as it stands, on this phone alone. */
export async function removeLink(copyId: Id): Promise<void> {
  await linkRowsOf(copyId).delete()
  await db.copies.update(copyId, { link: undefined })
}

/** The entries are sound, so the game goes on unlinked. What is left of its records goes into every backup. */
export async function salvageLink({ copyId, name }: Playthrough): Promise<void> {
  const rows = await linkRowsOf(copyId).toArray()
  await db.salvage.add(salvaged(name, { records: rows.map(({ texts }) => texts) }))
  await removeLink(copyId)
}

export async function startLink(
  copyId: Id,
  table: Id,
  rows: readonly LinkContents[],
): Promise<void> {
  await removeLink(copyId)
  await addLinkRows(copyId, { table, rows: 0 }, rows)
}

/** The records lack a tap that the entries have, or cannot be read at all. */
export class DamagedRecords extends Error {}

/** Makes the stored entries those of the ledger. It drops only those that live on in the records. */
export async function mirrorChain(
  { copyId, head }: Playthrough,
  ledger: Ledger,
  hasTap: (id: Id) => boolean,
  now: number,
): Promise<void> {
  if (head === headOf(ledger)) return
  if (head === ledger.entries?.top.parent)
    return appendEntries(copyId, ledger, lengthOf(ledger) - 1, now)
  const ids = entriesOf(ledger).map(({ id }) => id)
  const lastKept = await rowsOf(copyId)
    .reverse()
    .filter(({ seq, entry }) => seq < ids.length && Object(entry).id === ids[seq])
    .first()
  const from = lastKept ? lastKept.seq + 1 : 0
  const dropped = await rowsOf(copyId, from).toArray()
  if (!dropped.every(({ entry }) => hasTap(tapIdOf(String(Object(entry).id)))))
    throw new DamagedRecords()
  await rowsOf(copyId, from).delete()
  await appendEntries(copyId, ledger, from, now)
}
