import { useDocumentVisibility, useEventListener, useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { t } from './i18n'
import { useNotice } from './notice'

const HOUR_MS = 60 * 60 * 1000

/** The one owner of the service worker's state, and of the app's place on the phone. */
export const useInstallation = defineStore('installation', () => {
  const offline = ref<'preparing' | 'ready' | 'unavailable'>('preparing')
  /** Set while a new version waits. It is never applied unasked. */
  const applyUpdate = shallowRef<(() => void) | null>(null)
  /** Set while the browser would install the app if asked. */
  const install = shallowRef<(() => void) | null>(null)
  /** Only iOS has `standalone`, and it has no way to be asked. */
  const needsHomeScreen = 'standalone' in navigator && navigator.standalone === false

  useEventListener(window, 'beforeinstallprompt', (event) => {
    event.preventDefault()
    install.value = (): void => {
      install.value = null
      if ('prompt' in event && typeof event.prompt === 'function') event.prompt()
    }
  })

  function offerUpdate(run: () => void): void {
    if (!applyUpdate.value)
      useNotice().show(t('home.updateReady'), {
        label: t('home.update'),
        run: () => applyUpdate.value?.(),
      })
    applyUpdate.value = run
  }

  async function register(): Promise<void> {
    if (import.meta.env.DEV || !navigator.serviceWorker) {
      offline.value = 'unavailable'
      return
    }
    try {
      const { Workbox } = await import('workbox-window')
      const worker = new Workbox('./sw.js')
      let accepted = false
      worker.addEventListener('waiting', () =>
        offerUpdate(() => {
          accepted = true
          worker.messageSkipWaiting()
        }),
      )
      // Another tab may accept it while this one is in mid-game.
      worker.addEventListener('controlling', () => {
        if (accepted) location.reload()
        else if (applyUpdate.value) offerUpdate(() => location.reload())
      })
      await worker.register()
      await navigator.serviceWorker.ready
      offline.value = 'ready'
      // Offline, the check fails and there is nothing to tell.
      const check = (): Promise<unknown> => worker.update().catch(() => undefined)
      useIntervalFn(check, HOUR_MS)
      watch(useDocumentVisibility(), (now) => now === 'visible' && check())
    } catch (error) {
      console.warn(error)
      offline.value = navigator.serviceWorker.controller ? 'ready' : 'unavailable'
    }
  }

  return { offline, applyUpdate, install, needsHomeScreen, register }
})
