import { createGlobalState, useEventListener } from '@vueuse/core'
import { readonly, ref, type Ref } from 'vue'

/** The second tap of a double tap arrives within this. */
const DOUBLE_TAP_MS = 350
/** And lands within this many pixels of the first, which is less than the size of a control. */
const SAME_SPOT_PX = 32

interface Spot {
  control: Element | null
  /** A click from the keyboard has none. */
  point?: { x: number; y: number }
}

function spotOf({ target, detail, clientX: x, clientY: y }: MouseEvent): Spot {
  const control = target instanceof Element ? target.closest('button') : null
  return { control, point: detail > 0 ? { x, y } : undefined }
}

function isSameSpot({ control, point: a }: Spot, { control: other, point: b }: Spot): boolean {
  if (control && control === other) return true
  return !!a && !!b && Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT_PX
}

export interface DoubleTapGuard {
  isUp: Readonly<Ref<boolean>>
  /** For a while, a tap on the spot of the last one is swallowed. A tap anywhere else ends that. */
  raise: (forMs?: number) => void
}

/** Raised when a tap records something, or puts a new control under the finger. */
export const useDoubleTapGuard = createGlobalState((): DoubleTapGuard => {
  const isUp = ref(false)
  let lastTap: Spot = { control: null }
  let until = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function raise(forMs = DOUBLE_TAP_MS): void {
    until = Math.max(until, performance.now() + forMs)
    isUp.value = true
    clearTimeout(timer)
    timer = setTimeout(() => (isUp.value = false), until - performance.now())
  }

  function judge(event: MouseEvent): void {
    const spot = spotOf(event)
    // The event's own time counts, since a busy page may get to it late.
    if (event.timeStamp < until && isSameSpot(lastTap, spot)) {
      event.preventDefault()
      event.stopPropagation()
    } else if (event.type === 'click') [lastTap, until, isUp.value] = [spot, 0, false]
  }

  // Stopping the events is cheap, where `pointer-events` would restyle the whole page twice.
  useEventListener(window, ['mousedown', 'click'], judge, { capture: true })
  return { isUp: readonly(isUp), raise }
})
