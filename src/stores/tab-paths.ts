import type { Id } from '@/core/model/values'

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
