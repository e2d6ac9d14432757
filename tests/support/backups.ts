import { entriesOf, headOf } from '@/core/ledger/ledger'
import { EMPTY_BACKUP, readBackup, packBackup } from '@/formats/files/backup'
import { wrap } from '@/formats/files/envelope'
import { db } from '@/storage/database'
import { exportAll } from '@/storage/export'
import { importBackup } from '@/storage/import'
import { addPlaythrough } from '@/storage/write-ledger'
import { Table } from './table'

let ids = 0
export const MEANS = { now: 99, newId: () => `id${++ids}`, rename: (name) => `${name} again` }

export const asStored = (_, ledger) => ledger
export const wipe = () => Promise.all(db.tables.map((table) => table.clear()))

export const store = (copyId, { ledger }, more = {}) =>
  addPlaythrough(ledger, { copyId, name: copyId, createdAt: 1, updatedAt: 2, ...more })

/** A game with one entry for each amount. */
export const converted = (...amounts) =>
  amounts.reduce((table, amount) => table.play('convert-resource', { amount }), new Table())

/** A game as a backup holds it. */
export const savedOf = ({ ledger }, more = {}) => ({
  name: 'File',
  createdAt: 1,
  updatedAt: 3,
  game: ledger.game,
  head: headOf(ledger),
  entries: entriesOf(ledger),
  ...more,
})

/** With no checksum, and with none of the checks that export makes. */
export const handWritten = (contents) => wrap('backup', { ...EMPTY_BACKUP, ...contents })

export const read = (text) => readBackup(Buffer.from(text))
export const imported = (text) => importBackup(read(text).contents, MEANS)
export const everything = async () => packBackup(await exportAll(asStored)).text
