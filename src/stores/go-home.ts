import type { Router } from 'vue-router'
import { useSheets } from './sheets'

/** Steps back where Home is just behind, so that the history does not pile up. */
export async function goHome(router: Router): Promise<void> {
  await useSheets().settled()
  if (router.options.history.state.back === '/') router.back()
  else void router.replace('/')
}
