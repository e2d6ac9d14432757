import { useEventListener, useMutationObserver } from '@vueuse/core'
import { painted } from './paint'

/**
 * When the control that has the focus leaves the page, the focus goes to the nearest part that is
 * still there, or to a new screen's title, and not back to the top of the document.
 */
export function keepFocus(): void {
  let trail: EventTarget[] = []
  useEventListener(document, 'focusin', (event) => (trail = event.composedPath()))

  function isLost(): boolean {
    const [last] = trail
    return last instanceof Element && !last.isConnected && document.activeElement === document.body
  }

  function recover(): void {
    if (!isLost()) return
    const near = trail.find(
      (each): each is HTMLElement => each instanceof HTMLElement && each.isConnected,
    )
    const isNewScreen = near?.matches('#app, #app > *')
    const target = isNewScreen ? document.querySelector('h1') : near
    if (!target) return
    if (!target.hasAttribute('tabindex')) target.tabIndex = -1
    target.focus({ preventScroll: true })
  }

  useMutationObserver(document.body, () => isLost() && void painted().then(recover), {
    childList: true,
    subtree: true,
  })
}
