import {
  createRouter,
  createWebHashHistory,
  START_LOCATION,
  type Router,
  type RouteRecordRaw,
} from 'vue-router'
import { painted } from '@/platform/paint'
import { reloadStaleBuild } from '@/platform/stale-build'
import { backend } from '@/storage/backend'
import { useNotice } from '@/stores/notice'
import { loadScreenMessages, prepareFormats, t } from '@/text/i18n'

export function createAppRouter(routes: RouteRecordRaw[]): Router {
  const router = createRouter({ history: createWebHashHistory(), routes })
  // A screen's code brings Dexie with it.
  router.beforeEach(async ({ fullPath }) => {
    if (fullPath === '/') return
    // The texts load beside the code. If they fail, they are asked for again below.
    loadScreenMessages().catch(console.warn)
    await backend()
    void painted().then(prepareFormats)
  })
  router.beforeResolve(async ({ fullPath }) => {
    if (fullPath !== '/') await loadScreenMessages()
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
