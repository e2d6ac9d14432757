import { loadRouteLocation, type Router } from 'vue-router'
import type { Id } from '@/core/model/values'
import { backend } from '@/storage/backend'
import { loadAllMessages } from '@/text/i18n'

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

/** The tabs that have an address of their own. The game's own address shows its table. */
export const ADDRESSED_TABS = [
  'places',
  'checks',
  'aide',
  'odds',
  'armies',
  'score',
  'log',
  'view',
] as const
export type TabId = 'table' | (typeof ADDRESSED_TABS)[number]

export function tabPath(copyId: Id, tab: string): string {
  return tab === 'table' ? `/game/${copyId}` : `/game/${copyId}/${tab}`
}
