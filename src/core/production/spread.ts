import { groupBy, sum } from '../model/lists'
import type { Id } from '../model/values'
import { FACILITY_KINDS } from '../model/vocabulary'
import { buildAt, factorySlotsNeeded, fits, slotsFor, type Lot, type Site } from './site'

/** Packing is exponential at worst. Past this many dead ends the first-fit answer stands. */
const MAX_DEAD_ENDS = 5000

/**
 * A place for each lot, in the order given. Where no legal placement is found, as many lots as
 * fit one by one get a place and the rest get null.
 */
export function spread(sites: readonly Site[], lots: readonly Lot[]): (Id | null)[] {
  const queue = lots.map((lot, index) => ({ lot, index })).sort((a, b) => harderFirst(a.lot, b.lot))
  const sorted = queue.map(({ lot }) => lot)
  const found = search(sites, sorted, new Set()) ?? firstFit(sites, sorted)
  return lots.map((_, index) => found[queue.findIndex((item) => item.index === index)] ?? null)
}

function harderFirst(a: Lot, b: Lot): number {
  return b.size - a.size || Number(b.needsCoast) - Number(a.needsCoast) || b.cost - a.cost
}

/** The sites that can take the lot, those that spare a factory first. */
function candidates(sites: readonly Site[], lot: Lot): Site[] {
  return sites
    .filter((site) => fits(site, lot))
    .sort((a, b) => factorySlotsNeeded(a, lot) - factorySlotsNeeded(b, lot))
}

function firstFit(sites: readonly Site[], lots: readonly Lot[]): (Id | null)[] {
  let left = sites
  return lots.map((lot) => {
    const place = candidates(left, lot)[0]?.place ?? null
    left = buildAt(left, place, lot)
    return place
  })
}

function search(sites: readonly Site[], lots: readonly Lot[], deadEnds: Set<string>): Id[] | null {
  const [lot, ...rest] = lots
  if (!lot) return []
  const position = positionKey(sites, lots)
  if (deadEnds.has(position) || deadEnds.size >= MAX_DEAD_ENDS) return null
  if (mightFit(sites, lots)) {
    for (const { place } of candidates(sites, lot)) {
      const others = search(buildAt(sites, place, lot), rest, deadEnds)
      if (others) return [place, ...others]
    }
  }
  deadEnds.add(position)
  return null
}

/** Sites with the same room are interchangeable, and a budget that cannot run out is no limit. */
function positionKey(sites: readonly Site[], lots: readonly Lot[]): string {
  const dearestSlot = Math.max(...lots.map((lot) => lot.cost / lot.size))
  const rooms = sites.map((site) => {
    const slots = [site.factorySlots, ...FACILITY_KINDS.map((kind) => site.facilitySlots[kind])]
    const budget = Math.min(site.budget, sum(slots, (count) => Math.max(0, count)) * dearestSlot)
    return `${site.coast},${slots.join()},${budget}`
  })
  return `${lots.length}:${rooms.sort().join(';')}`
}

/** Quick tests that every legal placement passes, so that hopeless orders are refused at once. */
function mightFit(sites: readonly Site[], lots: readonly Lot[]): boolean {
  const families = groupBy(lots, (lot) => `${lot.facility},${lot.needsCoast}`)
  return [lots, ...families].every((group) => hasRoomFor(sites, group))
}

function hasRoomFor(sites: readonly Site[], lots: readonly Lot[]): boolean {
  const kinds = groupBy(lots, (lot) => `${lot.facility},${lot.needsCoast},${lot.size},${lot.cost}`)
  const usable = sites.filter((site) => kinds.some(([lot]) => fits(site, lot)))
  const overflow = sum(
    groupBy(lots, (lot) => lot.facility),
    (group) => {
      const { facility } = group[0]
      const own = facility ? sum(usable, (site) => site.facilitySlots[facility]) : 0
      return Math.max(0, sum(group, (lot) => lot.size) - own)
    },
  )
  return (
    overflow <= sum(usable, (site) => Math.max(0, site.factorySlots)) &&
    sum(lots, (lot) => lot.cost) <= sum(usable, (site) => site.budget) &&
    kinds.every((alike) => alike.length <= sum(usable, (site) => mostOf(site, alike[0])))
  )
}

function mostOf(site: Site, lot: Lot): number {
  if (!fits(site, lot)) return 0
  const affordable = lot.cost > 0 ? site.budget / lot.cost : Infinity
  return Math.floor(Math.min(slotsFor(site, lot) / lot.size, affordable))
}
