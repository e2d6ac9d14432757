import { shallowRef, type ShallowRef } from 'vue'
import type { Items, SavedKind } from '@/core/model/saved-items'
import type { Id } from '@/core/model/values'
import { newId } from '@/platform/random'
import {
  putSavedItem,
  readSavedItems,
  rowHolding,
  removeSavedItem,
  toldApart,
  type SavedRow,
} from '@/storage/saved-items'
import { tryWrite } from './try-write'

export interface SavedItems<Item> {
  /** Undefined until it has loaded. */
  rows: ShallowRef<SavedRow<Item>[] | undefined>
  /** Without an id it is a new row, unless the very same is already kept. A taken name gets a number. */
  keep: (item: Item, id?: Id) => Promise<boolean>
  remove: (id: Id) => Promise<boolean>
}

export function useSavedItems<Name extends SavedKind>(kind: Name): SavedItems<Items[Name]> {
  const rows = shallowRef<SavedRow<Items[Name]>[]>()

  async function refresh(): Promise<void> {
    rows.value = await readSavedItems(kind).then(
      (read) => read.rows,
      (error) => (console.warn(error), []),
    )
  }

  async function change(write: () => Promise<void>): Promise<boolean> {
    const stored = await tryWrite(write)
    await refresh()
    return stored
  }

  void refresh()
  return {
    rows,
    keep: (item, id) =>
      change(async () => {
        const { rows: kept } = await readSavedItems(kind)
        const row = id
          ? { id, item }
          : (rowHolding(kept, item) ?? { id: newId(), item: toldApart(kept, item) })
        await putSavedItem(kind, { ...row, updatedAt: Date.now() })
      }),
    remove: (id) => change(() => removeSavedItem(kind, id)),
  }
}
