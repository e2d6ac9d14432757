import { sum } from '@/core/model/lists'
import { BUILDING_KINDS, type BuildingKind } from '@/core/model/vocabulary'
import type { Site } from '@/core/production/site'
import type { OrderPlan } from '@/core/readings/order-plan'

export interface SiteUsage {
  place: string
  buildings: { kind: BuildingKind; used: number; slots: number }[]
  used: number
  slots: number
  spent: number
  cap: number
  overrun: boolean
}

function slotsIn(site: Site, kind: BuildingKind): number {
  return kind === 'factory' ? site.factorySlots : site.facilitySlots[kind]
}

export function siteUsage({ sites }: OrderPlan): SiteUsage[] {
  return sites.map(({ whole, left }) => {
    const all = BUILDING_KINDS.map((kind) => {
      const slots = slotsIn(whole, kind)
      return { kind, slots, used: slots - slotsIn(left, kind) }
    })
    return {
      place: whole.place,
      buildings: all.filter(({ slots }) => slots > 0),
      used: sum(all, ({ used }) => used),
      slots: sum(all, ({ slots }) => slots),
      spent: whole.budget - left.budget,
      cap: whole.budget,
      overrun: left.factorySlots < 0 || left.budget < 0,
    }
  })
}
