import { defineStore } from 'pinia'
import * as v from 'valibot'
import { computed, ref, shallowReactive, type Ref, type WritableComputedRef } from 'vue'
import { readDrafts, writeDraft } from '@/storage/drafts'

/** For forms that are filled in while looking back. It is never stored. */
export const PAST_SCOPE = 'past'

/** Half-filled forms, held in memory and stored behind. A scope is a game, or the set-up. */
export const useDrafts = defineStore('drafts', () => {
  const scopes = shallowReactive(new Map<string, ReadonlyMap<string, unknown>>())

  async function load(scope: string): Promise<void> {
    scopes.set(scope, await readDrafts(scope))
  }

  function get(scope: string, key: string): unknown {
    return scopes.get(scope)?.get(key)
  }

  /** A draft that cannot be stored still lasts until its game is next opened. */
  function set(scope: string, key: string, value: unknown): void {
    scopes.set(scope, new Map(scopes.get(scope)).set(key, value))
    if (scope !== PAST_SCOPE) writeDraft(scope, key, value).catch(console.warn)
  }

  /** The write of the entry that was made from it takes it out of storage. */
  function spend(scope: string, key: string): void {
    scopes.set(scope, new Map(scopes.get(scope)).set(key, undefined))
  }

  return { spend, load, get, set, forget: (scope: string): void => void scopes.delete(scope) }
})

/** Loads a scope, and says when its drafts can be used. With no storage they start blank. */
export function useScope(scope: string): Ref<boolean> {
  const loaded = ref(false)
  void useDrafts()
    .load(scope)
    .catch(console.warn)
    .then(() => (loaded.value = true))
  return loaded
}

export interface Draft<Value> {
  draft: WritableComputedRef<Value>
  discard: () => void
}

/** The scope must have been loaded. Assign whole new values of plain data. */
export function useDraft<Value>(
  scope: string,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  blank: () => Value,
): Draft<Value> {
  const drafts = useDrafts()
  const draft = computed({
    get: () => {
      const parsed = v.safeParse(schema, drafts.get(scope, key))
      return parsed.success ? parsed.output : blank()
    },
    // Parsing makes a copy free of Vue's proxies, which IndexedDB cannot store.
    set: (value) => drafts.set(scope, key, v.parse(schema, value)),
  })
  return { draft, discard: () => drafts.set(scope, key, undefined) }
}
