import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { watchSyncEffect } from 'vue'

/** The second tap of a double tap arrives within this. */
const DOUBLE_TAP_MS = 350
/** The screen's header, with Undo, stays live. */
const SHIELDED = '.body, .dock, nav, dialog form'

/**
 * Raised whenever one control takes another's place, so that a double tap cannot reach the new
 * one. It stops the events, since `pointer-events` would restyle the whole page twice.
 */
export const useTapShield = defineStore('tap-shield', () => {
  const timer = useTimeoutFn(() => undefined, DOUBLE_TAP_MS, { immediate: false })
  watchSyncEffect(() =>
    document.documentElement.toggleAttribute('data-shielded', timer.isPending.value),
  )
  useEventListener(
    window,
    ['mousedown', 'click'],
    (event) => {
      // A click from the keyboard has no count.
      const isTap =
        event.detail > 0 && event.target instanceof Element && event.target.closest(SHIELDED)
      if (!isTap || !timer.isPending.value) return
      event.preventDefault()
      event.stopPropagation()
    },
    { capture: true },
  )
  return { isUp: timer.isPending, raise: (): void => timer.start() }
})
