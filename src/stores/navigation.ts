import { defineAsyncComponent, type Component } from 'vue'
import { loadRouteLocation, type Router } from 'vue-router'
import type { Id } from '@/core/model/values'
import { backend } from '@/storage/backend'
import { loadAllMessages } from '@/text/i18n'
import { useSheets } from './sheets'

/** Loads a screen that is likely to be asked for. If that fails, asking for it tries again. */
export async function preload(router: Router, path: string): Promise<void> {
  await backend()
  await Promise.all([loadRouteLocation(router.resolve(path)), loadAllMessages()]).catch(
    console.warn,
  )
}

/** For a sheet over Home, which has loaded neither storage nor the other screens' texts. */
export function lazySheet<Sheet extends Component>(load: () => Promise<{ default: Sheet }>): Sheet {
  return defineAsyncComponent(async () => {
    await backend()
    const [loaded] = await Promise.all([load(), loadAllMessages()])
    return loaded.default
  })
}

/** Steps back where Home is just behind, so that the history does not pile up. */
export async function goHome(router: Router): Promise<void> {
  await useSheets().settled()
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

export function tabPath(copyId: Id, tab: TabId): string {
  return tab === 'table' ? `/game/${copyId}` : `/game/${copyId}/${tab}`
}
