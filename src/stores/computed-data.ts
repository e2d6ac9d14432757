import { computed, type ComputedRef } from 'vue'
import { sameData } from '@/core/model/plain-data'

/** Keeps its last value for as long as the new one holds the same data, so that nothing is drawn again. */
export function computedData<Value>(get: () => Value): ComputedRef<Value> {
  return computed((last?: Value) => {
    const now = get()
    return last !== undefined && sameData(last, now) ? last : now
  })
}
