import * as v from 'valibot'
import { flawInItem } from '@/core/integrity/flaws'
import { FORMAT } from '@/core/ledger/format'
import { migrated } from '@/core/ledger/migrate'
import { SHELF_ITEMS, type Items, type Shelf } from '@/core/model/keepsakes'
import { LIMITS } from '@/core/model/limits'
import { sameData } from '@/core/model/lists'
import { IdSchema, type Id } from '@/core/model/values'
import { change, db } from './database'
import { freeName, isMadeFrom } from './free-name'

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

/** Scenarios and house rules are listed by ruleset, so a name need only be unique within one. */
function listOf(item: Items[Shelf]): string {
  return 'rules' in item ? item.rules.id : 'ruleset' in item ? item.ruleset : ''
}

function maxNameLength(item: Items[Shelf]): number {
  return 'units' in item ? LIMITS.unitNameLength : LIMITS.gameNameLength
}

/** The row that holds this very item, under its own name or a numbered one. */
export function rowHolding<Item extends Items[Shelf]>(
  rows: readonly Kept<Item>[],
  item: Item,
): Kept<Item> | undefined {
  return rows.find(
    (row) =>
      isMadeFrom(row.item.name, item.name, maxNameLength(item)) &&
      sameData({ ...row.item, name: item.name }, item),
  )
}

/** The item, with a number after its name if one of the rows beside it has that name. */
export function toldApart<Item extends Items[Shelf]>(
  rows: readonly Kept<Item>[],
  item: Item,
): Item {
  const taken = rows.filter((row) => listOf(row.item) === listOf(item)).map((row) => row.item.name)
  return { ...item, name: freeName(item.name, taken, maxNameLength(item)) }
}

export function putOnShelf<Name extends Shelf>(shelf: Name, row: Kept<Items[Name]>): Promise<void> {
  const item = v.parse(SHELF_ITEMS[shelf], row.item)
  return change(async () => void (await db[shelf].put({ ...row, item, format: FORMAT })))
}

export function takeOffShelf(shelf: Shelf, id: Id): Promise<void> {
  return change(() => db[shelf].delete(id))
}
