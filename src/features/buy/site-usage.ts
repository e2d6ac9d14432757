import { sum } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { NO_SLOT_LIMIT } from '@/core/production/site'
import type { OrderPlan } from '@/core/queries/order-plan'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { buildingText } from '@/text/sentences/buildings'

/** One limit of a place, and how much of it the order takes. */
interface Meter {
  text: string
  isOver: boolean
}

export interface SiteUsage {
  place: Id
  isUsed: boolean
  meters: Meter[]
}

function spendingMeter(rules: Ruleset, cap: number, left: number): Meter {
  const values = { amount: Math.abs(left), spent: cap - left, cap: moneyText(rules, cap) }
  const key = left < 0 ? 'capOver' : left === 0 ? 'capReached' : 'capSpent'
  return { text: t(`buy.${key}`, values), isOver: left < 0 }
}

function usageOf(rules: Ruleset, { whole, left }: OrderPlan['sites'][number]): SiteUsage {
  const all = [
    {
      kind: whole.industry ?? '',
      slots: whole.factorySlots,
      used: whole.factorySlots - left.factorySlots,
    },
    ...Object.entries(whole.facilitySlots).map(([kind, slots]) => ({
      kind,
      slots,
      used: slots - (left.facilitySlots[kind] ?? 0),
    })),
  ]
  const isUsed = sum(all, ({ used }) => used) > 0
  // With no factory to take it, what is too much shows at the facility that is full.
  const full = all.find(({ slots, used }) => slots > 0 && used === slots)
  if (full && whole.factorySlots === 0) full.used -= left.factorySlots
  const buildings = all
    .filter(({ slots }) => slots > 0 && slots !== NO_SLOT_LIMIT)
    .map(({ kind, slots, used }) => ({
      text: t('buy.buildingUsed', { building: buildingText(kind), used, slots }),
      isOver: used > slots,
    }))
  const isCapped = Number.isFinite(whole.budget) && isUsed
  return {
    place: whole.place,
    isUsed,
    meters: [
      ...(whole.factorySlots === NO_SLOT_LIMIT
        ? [{ text: t('buy.noSlots'), isOver: false }]
        : buildings),
      ...(isCapped ? [spendingMeter(rules, whole.budget, left.budget)] : []),
    ],
  }
}

/** The places in use come first. */
export function siteUsage(rules: Ruleset, { sites }: OrderPlan): SiteUsage[] {
  return sites
    .map((site) => usageOf(rules, site))
    .sort((a, b) => Number(b.isUsed) - Number(a.isUsed))
}
