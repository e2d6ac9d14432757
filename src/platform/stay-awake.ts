import { useDocumentVisibility, useEventListener } from '@vueuse/core'
import { onScopeDispose, watchEffect } from 'vue'

/**
 * Keeps the screen on while the caller is mounted. A phone may refuse, and play goes on. VueUse's
 * wake lock is no use here: it asks again by itself with no tap, and does not catch the refusal.
 */
export function stayAwake(isAllowed: () => boolean): void {
  if (!('wakeLock' in navigator)) return
  const visibility = useDocumentVisibility()
  let isWanted = false
  let isAsking = false
  let lock: WakeLockSentinel | undefined

  async function ask(): Promise<void> {
    if (!isWanted || isAsking || (lock && !lock.released)) return
    isAsking = true
    lock = await navigator.wakeLock.request('screen').catch((error) => void console.warn(error))
    isAsking = false
    if (!isWanted) release()
  }

  function release(): void {
    isWanted = false
    lock?.release().catch(console.warn)
    lock = undefined
  }

  watchEffect(() => {
    isWanted = isAllowed() && visibility.value === 'visible'
    if (isWanted) void ask()
    else release()
  })
  // WebKit grants a first lock only after a tap.
  useEventListener(window, 'click', ask, { capture: true })
  onScopeDispose(release)
}
