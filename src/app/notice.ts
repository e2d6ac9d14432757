import { useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

interface Offer {
  label: string
  run: () => unknown
}

const SHOWN_MS = { plain: 3000, withOffer: 7000 }

/** The one passing message: what was recorded, undone or deleted. */
export const useNotice = defineStore('notice', () => {
  const current = shallowRef<{ text: string; offer?: Offer } | null>(null)
  const timer = useTimeoutFn(
    dismiss,
    () => SHOWN_MS[current.value?.offer ? 'withOffer' : 'plain'],
    {
      immediate: false,
    },
  )

  function show(text: string, offer?: Offer): void {
    current.value = { text, offer }
    timer.start()
  }

  function dismiss(): void {
    current.value = null
  }

  return { current, show, dismiss }
})
