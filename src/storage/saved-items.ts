import * as v from 'valibot'
import { flawInItem } from '@/core/integrity/flaws'
import { FORMAT } from '@/core/ledger/format'
import { LIMITS } from '@/core/model/limits'
import { sameData } from '@/core/model/plain-data'
import { SAVED_SCHEMAS, type Items, type SavedKind } from '@/core/model/saved-items'
import { IdSchema, type Id } from '@/core/model/values'
import { migrated } from '@/formats/migrations/migrate'
import { change, db } from './database'
import { freeName, isMadeFrom } from './free-name'

// What is kept between games. A game takes a copy, and never refers back to it.

export interface SavedRow<Item> {
  id: Id
  updatedAt: number
  item: Item
}

/** The last saved first. A row that cannot be read, or has a flaw, is left where it is. */
export async function readSavedItems<Name extends SavedKind>(
  kind: Name,
): Promise<{ rows: SavedRow<Items[Name]>[]; unread: unknown[] }> {
  const rows: SavedRow<Items[Name]>[] = []
  const unread: unknown[] = []
  const schema: v.GenericSchema<unknown, Items[Name]> = SAVED_SCHEMAS[kind]
  for (const row of await db[kind].toArray()) {
    const parsed = v.safeParse(schema, migrated(kind, row.item, row.format))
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
function listOf(item: Items[SavedKind]): string {
  return 'rules' in item ? item.rules.id : 'ruleset' in item ? item.ruleset : ''
}

function maxNameLength(item: Items[SavedKind]): number {
  return 'units' in item ? LIMITS.unitNameLength : LIMITS.gameNameLength
}

/** The row that holds this very item, under its own name or a numbered one. */
export function rowHolding<Item extends Items[SavedKind]>(
  rows: readonly SavedRow<Item>[],
  item: Item,
): SavedRow<Item> | undefined {
  return rows.find(
    (row) =>
      isMadeFrom(row.item.name, item.name, maxNameLength(item)) &&
      sameData({ ...row.item, name: item.name }, item),
  )
}

/** The item, with a number after its name if one of the rows beside it has that name. */
export function toldApart<Item extends Items[SavedKind]>(
  rows: readonly SavedRow<Item>[],
  item: Item,
): Item {
  const taken = rows.filter((row) => listOf(row.item) === listOf(item)).map((row) => row.item.name)
  return { ...item, name: freeName(item.name, taken, maxNameLength(item)) }
}

export function putSavedItem<Name extends SavedKind>(
  kind: Name,
  row: SavedRow<Items[Name]>,
): Promise<void> {
  const item = v.parse(SAVED_SCHEMAS[kind], row.item)
  return change(async () => void (await db[kind].put({ ...row, item, format: FORMAT })))
}

export function removeSavedItem(kind: SavedKind, id: Id): Promise<void> {
  return change(() => db[kind].delete(id))
}
