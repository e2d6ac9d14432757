export type OfflineState = 'preparing' | 'ready' | 'failed' | 'unavailable'

export interface CacheWatcher {
  onState: (state: OfflineState) => void
  /** A new version is cached, and `takeOver` puts it in charge. */
  onWaiting: (takeOver: () => void) => void
}

const SCRIPT = './sw.js'

export function isServedFromCache(): boolean {
  return navigator.serviceWorker.controller?.scriptURL === new URL(SCRIPT, location.href).href
}

/**
 * Registers the service worker and follows each version that it installs. Workbox's own events
 * stop after the first update, whether or not that one worked.
 */
export async function registerCache({
  onState,
  onWaiting,
}: CacheWatcher): Promise<ServiceWorkerRegistration> {
  const { Workbox } = await import('workbox-window')
  const workbox = new Workbox(SCRIPT)
  const registration = await workbox.register()
  if (!registration) throw new Error('The service worker was not registered')

  const follow = (worker: ServiceWorker | null): void => {
    const report = (): void => {
      // Not `navigator.serviceWorker.ready`: a copy further up the path would answer that.
      const { active } = registration
      onState(active ? 'ready' : worker && worker.state !== 'redundant' ? 'preparing' : 'failed')
      if (active && active !== worker && worker?.state === 'installed')
        onWaiting(() => workbox.messageSkipWaiting())
    }
    worker?.addEventListener('statechange', report)
    report()
  }

  const present = [registration.waiting, registration.installing].filter(Boolean)
  for (const worker of present.length > 0 ? present : [registration.active]) follow(worker)
  registration.onupdatefound = (): void => follow(registration.installing)
  return registration
}
