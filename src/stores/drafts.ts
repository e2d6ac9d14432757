import { useSessionStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import * as v from 'valibot'
import { computed, ref, shallowReactive, type Ref, type WritableComputedRef } from 'vue'
import { sameData } from '@/core/model/plain-data'
import { readDrafts, writeDraft } from '@/storage/drafts'

/** For forms that are filled in while looking back. Like the look back itself, they belong to the tab. */
export const PAST_SCOPE = 'past'

/** Half-filled forms, held in memory and stored behind. A scope is a game, or the set-up. */
export const useDrafts = defineStore('drafts', () => {
  const scopes = shallowReactive(new Map<string, ReadonlyMap<string, unknown>>())
  const past = useSessionStorage<Record<string, unknown>>(
    'adjutant.past-drafts',
    {},
    { shallow: true },
  )

  async function load(scope: string): Promise<void> {
    scopes.set(scope, await readDrafts(scope))
  }

  function get(scope: string, key: string): unknown {
    return scope === PAST_SCOPE ? past.value[key] : scopes.get(scope)?.get(key)
  }

  /** A draft that cannot be stored still lasts until its game is next opened. */
  function set(scope: string, key: string, value: unknown): void {
    if (scope === PAST_SCOPE) return void (past.value = { ...past.value, [key]: value })
    scopes.set(scope, new Map(scopes.get(scope)).set(key, value))
    writeDraft(scope, key, value).catch(console.warn)
  }

  function has(scope: string, key: string): boolean {
    return get(scope, key) !== undefined
  }

  function discard(scope: string, key: string): void {
    set(scope, key, undefined)
  }

  /** The write of the entry that was made from it takes it out of storage. */
  function spend(scope: string, key: string): void {
    scopes.set(scope, new Map(scopes.get(scope)).set(key, undefined))
  }

  return { spend, load, get, has, set, discard, forgetPast: (): void => void (past.value = {}) }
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

/** The scope must have been loaded. Assign whole new values of plain data. A blank one is no draft. */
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
    set: (value) => {
      // Parsing makes a copy free of Vue's proxies, which IndexedDB cannot store.
      const plain = v.parse(schema, value)
      drafts.set(scope, key, sameData(plain, blank()) ? undefined : plain)
    },
  })
  return { draft, discard: () => drafts.discard(scope, key) }
}
