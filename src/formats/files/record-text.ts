import * as v from 'valibot'
import { flawInGame } from '@/core/integrity/flaws'
import { chainLength, StampSchema } from '@/core/ledger/entry'
import { FORMAT } from '@/core/ledger/format'
import { TableRecordSchema, type TableRecord } from '@/core/merging/record'
import { IdSchema, type Id } from '@/core/model/values'
import { RecordEnvelopeSchema } from '../../../bin/protocol/table-messages.js'
import { boundExceededBy } from './json-limits'

/** A record from a newer version of the app. It is kept and passed on, but cannot be played on. */
export interface NewerRecord {
  kind: 'newer'
  id: Id
}

/** A newer version of this format may add to a tap or a game, but would keep to this frame. */
const FrameSchema = v.variant('kind', [
  v.object({
    kind: v.literal('taps'),
    after: IdSchema,
    items: v.pipe(v.array(v.object({ tap: v.object({ stamp: StampSchema }) })), v.minLength(1)),
  }),
  v.object({ kind: v.literal('root'), game: v.object({}), entries: v.array(v.object({})) }),
])

/** Undefined if no version of the app can have written the text. */
export function readTableRecord(text: string): TableRecord | NewerRecord | undefined {
  if (boundExceededBy(text)) return undefined
  const envelope = v.safeParse(RecordEnvelopeSchema, text)
  if (!envelope.success) return undefined
  const { success, output: record } = v.safeParse(TableRecordSchema, envelope.output)
  const hasLostKeys =
    success && JSON.stringify(record).length < JSON.stringify(envelope.output).length
  if (!success && envelope.output.format <= FORMAT && !v.is(FrameSchema, envelope.output))
    return undefined
  if (!success || hasLostKeys) return { kind: 'newer', id: envelope.output.id }
  if (record.kind !== 'root') return record
  const { game, entries } = record
  return chainLength(entries) === entries.length && !flawInGame(game, entries) ? record : undefined
}

/** Parsing proves that what is sent can be read back. */
export function tableRecordText(record: TableRecord): string {
  return JSON.stringify(v.parse(TableRecordSchema, record))
}
