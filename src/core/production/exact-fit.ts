import { groupBy, sum } from '../model/lists'
import type { Id } from '../model/values'
import { afterBuilding, fits, slotsFor, type Lot, type Site } from './site'

/** Packing is exponential at worst. An order that needs more tries than this is given up on. */
const MAX_TRIES = 300_000

const ROUNDING = 1e-9

/** How many lots of each kind. */
type Counts = readonly number[]

/** Some of the kinds, weighed by their cost or their size. No site can take more than its best. */
type Measure = readonly number[]

/**
 * A legal place for every lot, or null. It fills one site at a time, and tries only loads to which
 * nothing more could be added: leaving more for the later sites never helps.
 */
export function exactFit(allSites: readonly Site[], lots: readonly Lot[]): Id[] | null {
  const groups = groupBy(lots, ({ facility, needsCoast, size, cost }) =>
    [facility, needsCoast, size, cost].join(),
  )
  const kinds = groups.map(([lot]) => lot)
  const wanted = groups.map((group) => group.length)
  const sites = allSites.toSorted((a, b) => a.factorySlots - b.factorySlots)
  const measures = measuresOf(kinds)
  const ceilings = sites.map((site) =>
    measures.map((measure) => bestOf(site, kinds, wanted, measure)),
  )
  const roomFrom = [...sites, null].map((_, first) =>
    measures.map((_, measure) => sum(ceilings.slice(first), (best) => best[measure] ?? 0)),
  )
  const deadEnds = new Set<string>()
  const effort = { tries: 0 }

  function loadsFrom(first: number, left: Counts): Counts[] | null {
    if (left.every((count) => count === 0)) return []
    const site = sites[first]
    const room = roomFrom[first] ?? []
    if (!site || measures.some((measure, index) => weigh(left, measure) > (room[index] ?? 0)))
      return null
    const position = `${first}:${left.join()}`
    if (deadEnds.has(position)) return null
    for (const load of fullLoads(site, kinds, left, effort)) {
      const later = loadsFrom(
        first + 1,
        left.map((count, kind) => count - (load[kind] ?? 0)),
      )
      if (later) return [load, ...later]
    }
    deadEnds.add(position)
    return null
  }

  const loads = loadsFrom(0, wanted)
  if (!loads) return null
  const placesByKind = kinds.map((_, kind) =>
    sites.flatMap(({ place }, index) => Array<Id>(loads[index]?.[kind] ?? 0).fill(place)),
  )
  return lots.flatMap(
    (lot) => placesByKind[groups.findIndex((group) => group.includes(lot))]?.shift() ?? [],
  )
}

function weigh(counts: Counts, measure: Measure): number {
  return counts.reduce((total, count, kind) => total + count * (measure[kind] ?? 0), 0)
}

/** Cost and number, over every set of facilities and over each "this dear or dearer". */
function measuresOf(kinds: readonly Lot[]): Measure[] {
  const families = [...new Set(kinds.map(({ facility }) => facility))]
  const familySets = families.reduce<Lot['facility'][][]>(
    (sets, family) => sets.flatMap((set) => [set, [...set, family]]),
    [[]],
  )
  const selections = [
    ...familySets.slice(1).map((set) => (lot: Lot) => set.includes(lot.facility)),
    ...kinds.map((least) => (lot: Lot) => lot.cost >= least.cost && lot.size >= least.size),
  ]
  return selections.flatMap((selects) =>
    (['cost', 'size'] as const).map((weight) =>
      kinds.map((lot) => (selects(lot) ? lot[weight] : 0)),
    ),
  )
}

/** No less than the most of a measure that the site could take: by its slots, or by its budget. */
function bestOf(site: Site, kinds: readonly Lot[], wanted: Counts, measure: Measure): number {
  const offered = kinds
    .map((lot, kind) => ({ lot, count: wanted[kind] ?? 0, weight: measure[kind] ?? 0 }))
    .filter(({ lot, weight }) => weight > 0 && fits(site, lot))

  let room = site
  const bySlots = sum(
    offered.sort((a, b) => b.weight / b.lot.size - a.weight / a.lot.size),
    ({ lot, count, weight }) => {
      const size = Math.min(count * lot.size, slotsFor(room, lot))
      room = afterBuilding(room, { ...lot, size })
      return (size * weight) / lot.size
    },
  )
  let { budget } = site
  const byBudget = sum(
    offered.sort((a, b) => b.weight * a.lot.cost - a.weight * b.lot.cost),
    ({ lot, count, weight }) => {
      const share = lot.cost > 0 ? Math.min(count, budget / lot.cost) : count
      budget -= share * lot.cost
      return share * weight
    },
  )
  return Math.floor(Math.min(bySlots, byBudget) + ROUNDING)
}

/** Every load of the site from what is left to which no further lot fits, the dearest first. */
function* fullLoads(
  site: Site,
  kinds: readonly Lot[],
  left: Counts,
  effort: { tries: number },
  load: Counts = [],
): Generator<Counts> {
  if (++effort.tries > MAX_TRIES) return
  const lot = kinds[load.length]
  if (!lot) {
    if (kinds.every((each, kind) => load[kind] === left[kind] || !fits(site, each))) yield load
    return
  }
  const rooms = [site]
  for (let room = site; rooms.length <= (left[load.length] ?? 0) && fits(room, lot);) {
    room = afterBuilding(room, lot)
    rooms.push(room)
  }
  for (const [count, room] of [...rooms.entries()].reverse()) {
    yield* fullLoads(room, kinds, left, effort, [...load, count])
  }
}
