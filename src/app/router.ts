import {
  createRouter,
  createWebHashHistory,
  loadRouteLocation,
  START_LOCATION,
  type Router,
  type RouteRecordRaw,
} from 'vue-router'
import { backend } from '@/storage/backend'
import { loadAllMessages, t } from './i18n'
import { useNotice } from './notice'
import { reloadStaleBuild } from './stale-build'

export function createAppRouter(routes: RouteRecordRaw[]): Router {
  const router = createRouter({ history: createWebHashHistory(), routes })
  // A screen's code brings Dexie with it.
  router.beforeEach(async ({ fullPath }) => void (fullPath !== '/' && (await backend())))
  router.beforeResolve(async ({ fullPath }) => {
    if (fullPath !== '/') await loadAllMessages()
  })
  router.onError((error, { fullPath }, from) => {
    console.warn(error)
    const aim = (): void => history.replaceState(null, '', `#${fullPath}`)
    if (reloadStaleBuild()) aim()
    // With no screen to stay on, the app shows its error screen.
    else if (from !== START_LOCATION)
      useNotice().show(t('app.screenFailed'), {
        label: t('app.reload'),
        run: () => (aim(), location.reload()),
      })
  })
  return router
}

/** Loads a screen that is likely to be asked for. If that fails, asking for it tries again. */
export async function preload(router: Router, path: string): Promise<void> {
  await backend()
  await Promise.all([loadRouteLocation(router.resolve(path)), loadAllMessages()]).catch(
    console.warn,
  )
}

/** Steps back where Home is just behind, so that the history does not pile up. */
export function goHome(router: Router): void {
  if (router.options.history.state.back === '/') router.back()
  else void router.replace('/')
}
