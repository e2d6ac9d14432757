import { shallowRef, type ShallowRef } from 'vue'
import type { Items, Shelf } from '@/core/model/keepsakes'
import type { Id } from '@/core/model/values'
import {
  putOnShelf,
  readShelf,
  rowHolding,
  takeOffShelf,
  toldApart,
  type Kept,
} from '@/storage/shelves'
import { newId } from './random'
import { store } from './shelving'

export interface OpenShelf<Item> {
  /** Undefined until it has loaded. */
  rows: ShallowRef<Kept<Item>[] | undefined>
  /** Without an id it is a new row, unless the very same is already kept. A taken name gets a number. */
  keep: (item: Item, id?: Id) => Promise<boolean>
  remove: (id: Id) => Promise<boolean>
}

export function useShelf<Name extends Shelf>(shelf: Name): OpenShelf<Items[Name]> {
  const rows = shallowRef<Kept<Items[Name]>[]>()

  async function refresh(): Promise<void> {
    rows.value = await readShelf(shelf).then(
      (read) => read.rows,
      (error) => (console.warn(error), []),
    )
  }

  async function change(write: () => Promise<void>): Promise<boolean> {
    const stored = await store(write)
    await refresh()
    return stored
  }

  void refresh()
  return {
    rows,
    keep: (item, id) =>
      change(async () => {
        const { rows: kept } = await readShelf(shelf)
        const row = id
          ? { id, item }
          : (rowHolding(kept, item) ?? { id: newId(), item: toldApart(kept, item) })
        await putOnShelf(shelf, { ...row, updatedAt: Date.now() })
      }),
    remove: (id) => change(() => takeOffShelf(shelf, id)),
  }
}
