import * as Y from 'yjs'
import { FORMAT } from '@/core/ledger/format'
import type { Note, TableRecord } from '@/core/merging/record'
import { RecordTree } from '@/core/merging/record-tree'
import { rosterOf, type Roster } from '@/core/merging/roster'
import { sum } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import { readTableRecord, tableRecordText, type NewerRecord } from '@/formats/files/record-text'
import { DamagedRecords, type LinkContents } from '@/storage/link-rows'
import { append } from '../../bin/protocol/table-updates.js'

export type ReadTexts = Map<string, TableRecord | NewerRecord | undefined>
type NoteContents<Each = Note> = Each extends Note ? Omit<Each, 'id' | 'format' | 'serial'> : never

/** One table in memory: the Yjs document that replicates its records, and what they amount to. */
export class TableRecords {
  /** Each load writes under a new Yjs client id, so none can clash with one whose write was lost. */
  readonly doc = new Y.Doc()
  readonly texts = new Set<string>()
  roster: Roster = rosterOf([])
  hasNewer = false
  /** Of all the updates together. */
  bytes = 0
  private grown?: RecordTree
  private readonly notes: Note[] = []
  private readonly outsideDoc = new Set<string>()
  private made: string[] = []

  constructor(readonly id: Id) {}

  get tree(): RecordTree {
    if (!this.grown) throw new DamagedRecords()
    return this.grown
  }

  /** `read` has the texts that have been parsed already. */
  take(rows: readonly LinkContents[], read?: ReadTexts): void {
    this.doc.transact(() => rows.forEach(({ update }) => update && Y.applyUpdate(this.doc, update)))
    this.bytes += sum(rows, ({ update }) => update?.length ?? 0)
    const fresh: NonNullable<ReturnType<typeof readTableRecord>>[] = []
    for (const { texts, update } of rows)
      for (const text of texts) {
        if (update) this.outsideDoc.delete(text)
        if (this.texts.has(text)) continue
        if (!update) this.outsideDoc.add(text)
        this.texts.add(text)
        const record = read?.get(text) ?? readTableRecord(text)
        if (record) fresh.push(record)
      }
    this.play(fresh)
  }

  /** Adds a record of this phone's own. */
  make(record: TableRecord): void {
    const text = tableRecordText(record)
    this.play([JSON.parse(text)])
    if (this.tree.refused.has(record.id)) throw new Error('The record would not be accepted')
    this.texts.add(text)
    this.made.push(text)
  }

  note(id: Id, contents: NoteContents): void {
    this.make({ ...contents, id, format: FORMAT, serial: this.roster.nextSerial })
  }

  noteArrival(id: Id, device: Id): void {
    if (!this.roster.phones.some((phone) => phone.device === device))
      this.note(id, { kind: 'phone', device, isAtTable: true })
  }

  /** What has to be stored and sent since the last time. */
  flush(): Required<LinkContents> | undefined {
    const texts = [...this.outsideDoc, ...this.made]
    this.outsideDoc.clear()
    this.made = []
    return texts.length > 0 ? { texts, update: append(this.doc, texts) } : undefined
  }

  private play(records: readonly (TableRecord | NewerRecord)[]): void {
    const noteCount = this.notes.length
    for (const record of records) {
      if (record.kind === 'root' && record.id === this.id) this.grown ??= new RecordTree(record)
      if (record.kind === 'phone' || record.kind === 'seat') this.notes.push(record)
      this.hasNewer ||= record.kind === 'newer'
    }
    if (this.notes.length > noteCount) this.roster = rosterOf(this.notes)
    this.tree.add(records.filter((record) => record.kind === 'taps'))
  }
}
