import { FORMAT } from '@/core/ledger/format'
import { entriesOf } from '@/core/ledger/ledger'
import type { Root } from '@/core/merging/record'
import type { Id } from '@/core/model/values'
import { readTableRecord, tableRecordText } from '@/formats/files/record-text'
import { change, db } from '@/storage/database'
import { freeName } from '@/storage/free-name'
import { startLink } from '@/storage/link-rows'
import { openGame } from '@/storage/read-ledger'
import { isPrefixOf, isSameGame, storedPlaythroughs } from '@/storage/stored-playthroughs'
import { addPlaythrough } from '@/storage/write-ledger'
import type { Arrival } from './arrival'
import type { PhonePorts } from './link-ports'
import { TableRecords } from './table-records'

/** Makes a stored game the start of a table. False if it is damaged, since no other phone would take it. */
export function openTable(copyId: Id, id: Id): Promise<boolean> {
  return change(async () => {
    const opened = await openGame(copyId)
    if (opened.status !== 'open' || opened.damage) return false
    const { playthrough, ledger } = opened
    if (playthrough.link) return true
    const { name, createdAt } = playthrough
    const text = tableRecordText({
      kind: 'root',
      id,
      format: FORMAT,
      name,
      createdAt,
      game: ledger.game,
      entries: entriesOf(ledger),
    })
    if (!readTableRecord(text)) return false
    await startLink(copyId, id, [{ texts: [text] }])
    return true
  })
}

/**
 * Gives a table that has arrived its playthrough on this phone: the one that it already has, or a
 * copy that it has only gone on from, or else a new one. Nothing that is here is lost.
 */
export function storeTable(
  root: Root,
  { update, read }: Arrival,
  { device, newId, now }: PhonePorts,
): Promise<Id> {
  const row = { update, texts: [...read.keys()] }
  const records = new TableRecords(root.id)
  records.take([row], read)
  records.noteArrival(newId(), device)
  const rows = [row, records.flush() ?? []].flat()
  const { ledger } = records.tree
  const entries = entriesOf(ledger)
  return change(async () => {
    const copies = (await storedPlaythroughs([root])).filter(
      ({ game, isWhole }) => isWhole && isSameGame(game, root.game),
    )
    const linked = copies.find(({ playthrough }) => playthrough.link?.table === root.id)
    const behind = copies.find(
      (each) => !each.playthrough.link && isPrefixOf(each.entries, entries),
    )
    const copyId = (linked ?? behind)?.playthrough.copyId ?? newId()
    const taken = copies.flatMap(({ playthrough }) =>
      playthrough.deletedAt ? [] : playthrough.name,
    )
    const name = freeName(root.name, taken, Infinity)
    await addPlaythrough(ledger, { copyId, name, createdAt: root.createdAt, updatedAt: now() })
    await db.copies.update(copyId, { deletedAt: undefined })
    if (!linked) await startLink(copyId, root.id, rows)
    return copyId
  })
}
