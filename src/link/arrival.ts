import type { Root } from '@/core/merging/record'
import { readTableRecord } from '@/formats/files/record-text'
import type { Vector } from '../../bin/protocol/table-messages.js'
import { readUpdate } from '../../bin/protocol/table-updates.js'
import type { ReadTexts } from './table-records'

/** An update from another phone, parsed as a file is before any of it is kept. */
export interface Arrival {
  update: Uint8Array
  /** Only the texts that were not known. */
  read: ReadTexts
  roots: Root[]
  reach: Vector
}

export function readArrival(update: Uint8Array, known?: ReadonlySet<string>): Arrival | undefined {
  const contents = readUpdate(update)
  if (!contents) return undefined
  const fresh = contents.texts.filter((text) => !known?.has(text))
  const read: ReadTexts = new Map(fresh.map((text) => [text, readTableRecord(text)]))
  const records = [...read.values()]
  if (records.includes(undefined)) return undefined
  return {
    update,
    read,
    reach: contents.reach,
    roots: records.filter((each) => each?.kind === 'root'),
  }
}
