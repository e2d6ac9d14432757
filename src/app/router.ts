import { createRouter, createWebHashHistory, type Router, type RouteRecordRaw } from 'vue-router'
import { loadAllMessages, t } from './i18n'
import { useNotice } from './notice'

export function createAppRouter(routes: RouteRecordRaw[]): Router {
  const router = createRouter({ history: createWebHashHistory(), routes })
  router.beforeResolve(async ({ fullPath }) => {
    if (fullPath !== '/') await loadAllMessages()
  })
  router.onError(() => useNotice().show(t('app.screenFailed')))
  return router
}

/** Steps back where Home is just behind, so that the history does not pile up. */
export function goHome(router: Router): void {
  if (router.options.history.state.back === '/') router.back()
  else void router.replace('/')
}
