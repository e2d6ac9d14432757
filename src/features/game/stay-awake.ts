import { useDocumentVisibility, useWakeLock } from '@vueuse/core'
import { onScopeDispose, watch } from 'vue'
import { useSettings } from '@/app/settings'

/** Keeps the screen on while the caller is mounted. A phone may refuse, and play goes on. */
export function stayAwake(): void {
  const settings = useSettings()
  const visibility = useDocumentVisibility()
  const lock = useWakeLock()

  watch(
    () => lock.isSupported.value && settings.keepAwake && visibility.value === 'visible',
    (wanted) => (wanted ? lock.forceRequest('screen') : lock.release()).catch(console.warn),
    { immediate: true },
  )
  onScopeDispose(() => lock.release().catch(console.warn))
}
