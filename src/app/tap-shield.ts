import { useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { watchSyncEffect } from 'vue'

/** The second tap of a double tap arrives within this. */
const DOUBLE_TAP_MS = 350

/**
 * Raised whenever one control takes another's place, so that a double tap cannot reach the new
 * one. The style sheet stops the pointer; the header, with Undo, stays live.
 */
export const useTapShield = defineStore('tap-shield', () => {
  const timer = useTimeoutFn(() => undefined, DOUBLE_TAP_MS, { immediate: false })
  watchSyncEffect(() =>
    document.documentElement.toggleAttribute('data-shielded', timer.isPending.value),
  )
  return { isUp: timer.isPending, raise: (): void => timer.start() }
})
