import { useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef } from 'vue'
import { t } from '@/text/i18n'

export interface Offer {
  label: string
  run: () => unknown
}

export interface Notice {
  text: string
  offer?: Offer
}

const SHOWN_MS = { plain: 3000, withOffer: 7000 }

/** The one passing message: what was recorded, undone or deleted. */
export const useNotice = defineStore('notice', () => {
  const current = shallowRef<Notice | null>(null)
  const timer = useTimeoutFn(
    dismiss,
    () => SHOWN_MS[current.value?.offer ? 'withOffer' : 'plain'],
    {
      immediate: false,
    },
  )

  function show(text: string, offer?: Offer): Notice {
    current.value = { text, offer }
    timer.start()
    return current.value
  }

  /** For news that takes longer to read. */
  function showClosable(text: string): Notice {
    return show(text, { label: t('common.close'), run: () => undefined })
  }

  function dismiss(which: Notice | null = current.value): void {
    if (which === current.value) current.value = null
  }

  return { current, show, showClosable, dismiss }
})

/** For messages that must go when the calling screen does. */
export function useScreenNotice(): (text: string, offer?: Offer) => void {
  const notice = useNotice()
  let last: Notice | null = null
  onScopeDispose(() => notice.dismiss(last))
  return (text, offer) => void (last = notice.show(text, offer))
}
