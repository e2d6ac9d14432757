import type { Id } from '../model/values'
import type { BuildingKind } from '../model/vocabulary'

/** More than any order holds, and unlike Infinity it can be counted down from. */
export const NO_SLOT_LIMIT = 1_000_000

/** What a place can still build this turn. An overrun shows as a negative number. */
export interface Site {
  place: Id
  coast: boolean
  /** The building that gives the factory slots. */
  industry?: BuildingKind
  factorySlots: number
  facilitySlots: Record<BuildingKind, number>
  budget: number
}

/** Something that must be built in one place: a unit, a step or a whole block. */
export interface Lot {
  size: number
  cost: number
  needsCoast: boolean
  /** The facility that can build it besides a factory. */
  facility: BuildingKind | undefined
}

export type Shortfall = 'no-coast' | 'capacity' | 'spending-cap'

export function hasSlots(site: Site): boolean {
  return site.factorySlots > 0 || Object.values(site.facilitySlots).some((slots) => slots > 0)
}

function ownSlots(site: Site, lot: Lot): number {
  return lot.facility ? (site.facilitySlots[lot.facility] ?? 0) : 0
}

/** A lot fills its own facility's slots before the factory's. */
export function factorySlotsNeeded(site: Site, lot: Lot): number {
  return Math.max(0, lot.size - ownSlots(site, lot))
}

export function slotsFor(site: Site, lot: Lot): number {
  return ownSlots(site, lot) + Math.max(0, site.factorySlots)
}

export function shortfalls(site: Site, lot: Lot): Shortfall[] {
  const found: Shortfall[] = []
  if (lot.needsCoast && !site.coast) found.push('no-coast')
  if (lot.size > slotsFor(site, lot)) found.push('capacity')
  if (lot.cost > site.budget) found.push('spending-cap')
  return found
}

export function fits(site: Site, lot: Lot): boolean {
  return shortfalls(site, lot).length === 0
}

export function afterBuilding(site: Site, lot: Lot): Site {
  return {
    ...site,
    factorySlots: site.factorySlots - factorySlotsNeeded(site, lot),
    facilitySlots: lot.facility
      ? { ...site.facilitySlots, [lot.facility]: Math.max(0, ownSlots(site, lot) - lot.size) }
      : site.facilitySlots,
    budget: site.budget - lot.cost,
  }
}

export function buildAt(sites: readonly Site[], place: Id | null, lot: Lot): Site[] {
  return sites.map((site) => (site.place === place ? afterBuilding(site, lot) : site))
}
