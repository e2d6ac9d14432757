import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

/** The one owner of the service worker's state. */
export const useInstallation = defineStore('installation', () => {
  const offline = ref<'preparing' | 'ready' | 'unavailable'>('preparing')
  /** Set while a new version waits. It is never applied unasked. */
  const applyUpdate = shallowRef<(() => void) | null>(null)

  async function register(): Promise<void> {
    if (import.meta.env.DEV || !('serviceWorker' in navigator)) {
      offline.value = 'unavailable'
      return
    }
    try {
      const { Workbox } = await import('workbox-window')
      const worker = new Workbox('./sw.js')
      worker.addEventListener('waiting', () => {
        let accepted = false
        applyUpdate.value = (): void => {
          accepted = true
          worker.messageSkipWaiting()
        }
        // Another tab may accept it while this one is in mid-game.
        worker.addEventListener('controlling', () => {
          applyUpdate.value = (): void => location.reload()
          if (accepted) location.reload()
        })
      })
      await worker.register()
      await navigator.serviceWorker.ready
      offline.value = 'ready'
    } catch (error) {
      console.warn(error)
      offline.value = navigator.serviceWorker.controller ? 'ready' : 'unavailable'
    }
  }

  return { offline, applyUpdate, register }
})
