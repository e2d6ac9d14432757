import * as v from 'valibot'
import { EntrySchema } from '../ledger/entry'
import { FORMAT } from '../ledger/format'
import { entryFor } from '../ledger/intent'
import { turnNameOf } from '../ledger/tap'
import type { Id } from '../model/values'
import type { Node } from './lineage'
import type { Item, SharedTap, TapsRecord } from './record'
import type { RecordTree } from './record-tree'
import { settle, type EntryMaker } from './settle'

export function recordAfter(parent: Node, id: Id, items: Item[]): TapsRecord {
  return { kind: 'taps', id, format: FORMAT, after: parent.id, items }
}

/**
 * A tap's own record. It follows the record that its author was looking at, whose last entry was
 * `madeOn`, so that a merge can tell what they had not seen.
 */
export function tapRecord(
  tree: RecordTree,
  tap: SharedTap,
  madeOn: Id | null,
  id: Id,
  makeEntry: EntryMaker = entryFor,
): TapsRecord {
  const { intent, stamp, madeIn } = tap
  if (!intent) return recordAfter(tree.head, id, [{ tap }])
  const seen = tree.recordEndingIn(madeOn)
  const ledger = tree.ledgerAt(seen)
  const entry = madeIn === turnNameOf(ledger.state) && makeEntry(ledger, intent, stamp)
  if (entry) return recordAfter(seen, id, [{ tap, entry: v.parse(EntrySchema, entry) }])
  // The screen was showing other taps that were still on their way to storage.
  const { items } = settle(
    tree.onto([seen]),
    [{ tap, hadSeen: (other) => tree.isBehind(other, seen) }],
    id,
    makeEntry,
  )
  return recordAfter(tree.head, id, items)
}

/** The record that settles every stray, if there are any. */
export function mergeRecord(
  tree: RecordTree,
  id: Id,
  makeEntry?: EntryMaker,
): TapsRecord | undefined {
  const strays = tree.strays()
  if (strays.length === 0) return undefined
  const onto = tree.onto(strays.map(({ origin }) => origin))
  return recordAfter(tree.head, id, settle(onto, strays, id, makeEntry).items)
}
