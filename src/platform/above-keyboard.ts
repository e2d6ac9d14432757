import { useEventListener } from '@vueuse/core'
import { shallowRef, type CSSProperties, type ShallowRef } from 'vue'

/** Less than this is a browser's own bar. */
const SMALLEST_KEYBOARD = 80

/**
 * iOS lays its keyboard over the page, where others make the page shorter. While it is up, this is
 * the style that tells a fixed element which part of the page is still in view.
 */
export function useAboveKeyboard(): Readonly<ShallowRef<CSSProperties | undefined>> {
  const style = shallowRef<CSSProperties>()

  function measure(): void {
    if (!window.visualViewport) return
    const { height, offsetTop, scale } = window.visualViewport
    // Zooming in hides part of the page too.
    const covered = document.documentElement.clientHeight - height * scale
    style.value =
      covered < SMALLEST_KEYBOARD
        ? undefined
        : { '--view-top': `${offsetTop}px`, '--view-height': `${height}px` }
  }

  // Measuring lays the page out, which a sheet that opens with no keyboard up should not pay for.
  if (document.activeElement?.matches('input, textarea')) measure()
  useEventListener(window.visualViewport, ['resize', 'scroll'], measure, { passive: true })
  return style
}
