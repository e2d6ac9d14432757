import * as v from 'valibot'
import { computed, type WritableComputedRef } from 'vue'
import { withSameEdits } from '@/core/model/edits'
import { sameData } from '@/core/model/plain-data'
import { useDrafts } from './drafts'

export interface Form<Value> {
  form: WritableComputedRef<Value>
  field: <Name extends keyof Value>(name: Name) => WritableComputedRef<Value[Name]>
  discard: () => void
}

/** What fields report while they are blank or wrong. */
export const TypedNumberSchema = v.nullable(v.number())
export const TypedTextSchema = v.nullable(v.string())

/**
 * A form that outlasts Back and a reload. It holds only what the player changed from `untouched`,
 * and lets go of a change once the value that it was made to has moved on.
 */
export function useForm<Value extends object>(
  scope: string,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  untouched: () => Value,
): Form<Value> {
  const drafts = useDrafts()
  const stored = v.object({ from: schema, to: schema })
  const form = computed({
    get: () => {
      const draft = v.safeParse(stored, drafts.get(scope, key))
      if (!draft.success) return untouched()
      const { from, to } = draft.output
      const merged = v.safeParse(schema, withSameEdits(from, to, untouched(), 'current'))
      return merged.success ? merged.output : untouched()
    },
    set: (value) => {
      const draft = v.parse(stored, { from: untouched(), to: value })
      drafts.set(scope, key, sameData(draft.from, draft.to) ? undefined : draft)
    },
  })
  const discard = (): void => drafts.discard(scope, key)
  // A draft that has been overtaken altogether must not pass for one that is waiting.
  if (drafts.has(scope, key) && sameData(form.value, untouched())) discard()
  return {
    form,
    discard,
    field: (name) =>
      computed({
        get: () => form.value[name],
        set: (value) => (form.value = { ...form.value, [name]: value }),
      }),
  }
}
