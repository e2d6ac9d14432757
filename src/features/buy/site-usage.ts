import { sum } from '@/core/model/lists'
import { BUILDING_KINDS, type BuildingKind } from '@/core/model/vocabulary'
import { NO_SLOT_LIMIT, type Site } from '@/core/production/site'
import type { OrderPlan } from '@/core/queries/order-plan'
import { t } from '@/text/i18n'

/** As many as show side by side on a phone. */
const IN_VIEW = 3

export interface SiteUsage {
  place: string
  /** Empty where there is no limit on slots. */
  buildings: { kind: BuildingKind; used: number; slots: number }[]
  used: number
  slotsText: string
  budgetText?: string
  overrun: boolean
}

function slotsIn(site: Site, kind: BuildingKind): number {
  return kind === 'factory' ? site.factorySlots : site.facilitySlots[kind]
}

function usageOf({ whole, left }: OrderPlan['sites'][number]): SiteUsage {
  const all = BUILDING_KINDS.map((kind) => {
    const slots = slotsIn(whole, kind)
    return { kind, slots, used: slots - slotsIn(left, kind) }
  })
  const used = sum(all, (each) => each.used)
  // With no factory to take it, what is too much shows at the facility that is full.
  const full = all.find(({ slots, used }) => slots > 0 && used === slots)
  if (full && whole.factorySlots === 0) full.used -= left.factorySlots
  const unlimited = whole.factorySlots === NO_SLOT_LIMIT
  const budget = { amount: Math.abs(left.budget), cap: whole.budget }
  return {
    place: whole.place,
    buildings: unlimited ? [] : all.filter(({ slots }) => slots > 0),
    used,
    slotsText: unlimited
      ? t('buy.noSlots')
      : t('buy.slotsUsed', { used, slots: sum(all, (each) => each.slots) }),
    budgetText: Number.isFinite(whole.budget)
      ? t(left.budget < 0 ? 'buy.capOver' : 'buy.capLeft', budget)
      : undefined,
    overrun: left.factorySlots < 0 || left.budget < 0,
  }
}

/** In a long list, the places in use come first. */
export function siteUsage({ sites }: OrderPlan): SiteUsage[] {
  const usage = sites.map(usageOf)
  return usage.length > IN_VIEW
    ? usage.sort((a, b) => Number(b.used > 0) - Number(a.used > 0))
    : usage
}
