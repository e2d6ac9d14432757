import { createGlobalState, useEventListener } from '@vueuse/core'
import { painted } from '@/platform/paint'

function openSheets(): HTMLDialogElement[] {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')]
}

/**
 * What `showModal()` would do, but after the paint: it restyles the whole page first. Meanwhile the
 * scrim takes the taps. The function that this gives is to be called when a sheet comes or goes.
 */
export const useModalSheets = createGlobalState((): (() => void) => {
  /** What had the focus when each of the open sheets appeared. */
  const openers: (Element | null)[] = []
  let isDue = false

  function moveFocus(sheets: HTMLDialogElement[]): void {
    const top = sheets.at(-1)
    const [opener] = openers.splice(sheets.length)
    while (openers.length < sheets.length) openers.push(document.activeElement)
    if (opener instanceof HTMLElement && !top?.contains(document.activeElement))
      opener.focus({ preventScroll: true })
    if (top && !top.contains(document.activeElement)) top.querySelector('h2')?.focus()
  }

  function settle(): void {
    if (!isDue) return
    isDue = false
    const sheets = openSheets()
    const top = sheets.at(-1)
    for (const layer of document.querySelectorAll('#app > *'))
      layer.toggleAttribute('inert', !!top && !layer.contains(top))
    moveFocus(sheets)
  }

  // A finger or a key that comes sooner than that must not meet a page that is still inert.
  useEventListener(window, ['pointerdown', 'pointermove', 'keydown'], settle, {
    capture: true,
    passive: true,
  })

  useEventListener(window, 'keydown', ({ key, target, defaultPrevented, isComposing }) => {
    const clearsSearch =
      target instanceof HTMLInputElement && target.type === 'search' && target.value
    if (key === 'Escape' && !defaultPrevented && !isComposing && !clearsSearch)
      openSheets().at(-1)?.dispatchEvent(new Event('cancel'))
  })

  return () => {
    isDue = true
    void painted().then(settle)
  }
})
