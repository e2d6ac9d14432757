import { entryFor } from '@/core/ledger/intent'
import { entriesOf, headOf } from '@/core/ledger/ledger'
import { turnNameOf } from '@/core/ledger/tap'
import { mergeRecord, tapRecord } from '@/core/merging/publish'
import { RecordTree } from '@/core/merging/record-tree'
import { readTableRecord, tableRecordText } from '@/formats/files/record-text'

/** Phones that hold records in memory, and hear from each other only when the test says so. */
export class SimulatedTable {
  taps = []
  ids = 0

  /** `makers` gives each phone its version of the rules. */
  constructor(ledger, count, makers = []) {
    const root = {
      kind: 'root',
      id: 'root',
      format: 2,
      name: 'Game',
      createdAt: 0,
      game: ledger.game,
      entries: entriesOf(ledger),
    }
    this.phones = Array.from({ length: count }, (_, at) => ({
      device: `phone${at}`,
      tree: new RecordTree(root),
      texts: new Set(),
      makeEntry: makers[at] ?? entryFor,
    }))
  }

  /** In no useful order, as random ids are. */
  newId() {
    return (Math.imul(++this.ids, 2654435761) >>> 0).toString(16).padStart(8, '0')
  }

  take(phone, texts) {
    for (const text of texts) phone.texts.add(text)
    phone.tree.add(texts.map(readTableRecord))
  }

  /** Returns the tap's id, unless the phone's own screen would have refused it. */
  tap(phone, intent, answers) {
    const { ledger } = phone.tree
    const stamp = { id: this.newId(), device: phone.device, at: 0 }
    if (intent && !phone.makeEntry(ledger, intent, stamp)) return undefined
    const tap = { stamp, intent, madeIn: turnNameOf(ledger.state), answers }
    this.take(phone, [
      tableRecordText(tapRecord(phone.tree, tap, headOf(ledger), this.newId(), phone.makeEntry)),
    ])
    this.taps.push(tap)
    this.settle(phone)
    return stamp.id
  }

  act(phone, action, waive = []) {
    const id = this.tap(phone, { kind: 'act', action, waive })
    if (!id) throw new Error(`${action.kind} was refused`)
    return id
  }

  settle(phone) {
    const merge = mergeRecord(phone.tree, this.newId(), phone.makeEntry)
    if (merge) this.take(phone, [tableRecordText(merge)])
    return !!merge
  }

  lacking(from, to) {
    return [...from.texts].filter((text) => !to.texts.has(text))
  }

  /** Everyone hears everything and merges at the same moment, until nobody has more to say. */
  heal() {
    do {
      for (const from of this.phones)
        for (const to of this.phones) this.take(to, this.lacking(from, to))
    } while (this.phones.map((phone) => this.settle(phone)).includes(true))
    return this.phones[0].tree
  }
}
