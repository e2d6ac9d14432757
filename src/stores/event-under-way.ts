import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'

export const NO_EVENT = Object.freeze({ id: '', name: '' })

/** The event that Home leads back to. before-app.js reads it too. */
export function useEventUnderWay(): Ref<{ id: string; name: string }> {
  return useLocalStorage('adjutant.event-under-way', NO_EVENT, {
    flush: 'sync',
    writeDefaults: false,
  })
}
