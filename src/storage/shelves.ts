import * as v from 'valibot'
import { flawInItem } from '@/core/integrity/flaws'
import { FORMAT } from '@/core/ledger/format'
import { migrated } from '@/core/ledger/migrate'
import { SHELF_ITEMS, type Items, type Shelf } from '@/core/model/keepsakes'
import { IdSchema, type Id } from '@/core/model/values'
import { change, db } from './database'

// What is kept between games. A game takes a copy, and never refers back to it.

export interface Kept<Item> {
  id: Id
  updatedAt: number
  item: Item
}

/** The last saved first. A row that cannot be read, or has a flaw, is left where it is. */
export async function readShelf<Name extends Shelf>(
  shelf: Name,
): Promise<{ rows: Kept<Items[Name]>[]; unread: unknown[] }> {
  const rows: Kept<Items[Name]>[] = []
  const unread: unknown[] = []
  const schema: v.GenericSchema<unknown, Items[Name]> = SHELF_ITEMS[shelf]
  for (const row of await db[shelf].toArray()) {
    const parsed = v.safeParse(schema, migrated(shelf, row.item, row.format))
    if (parsed.success && v.is(IdSchema, row.id) && !flawInItem(parsed.output))
      rows.push({
        id: row.id,
        updatedAt: Number.isFinite(row.updatedAt) ? row.updatedAt : 0,
        item: parsed.output,
      })
    else unread.push(row)
  }
  return { rows: rows.sort((a, b) => b.updatedAt - a.updatedAt), unread }
}

export function putOnShelf<Name extends Shelf>(shelf: Name, row: Kept<Items[Name]>): Promise<void> {
  const item = v.parse(SHELF_ITEMS[shelf], row.item)
  return change(async () => void (await db[shelf].put({ ...row, item, format: FORMAT })))
}

export function takeOffShelf(shelf: Shelf, id: Id): Promise<void> {
  return change(() => db[shelf].delete(id))
}
