import type { Id } from '../model/values'
import { exactFit } from './exact-fit'
import { buildAt, factorySlotsNeeded, fits, type Lot, type Site } from './site'

/**
 * Which site to propose where several would do: the first listed, or, for an order that cannot be
 * rearranged once more is bought, whichever spares the factories and the coast.
 */
export type Preference = 'as-listed' | 'sparing'

/**
 * A place for each lot, in the order given. Where no legal placement is found, as many lots as
 * fit one by one get a place and the rest get null.
 */
export function spread(
  sites: readonly Site[],
  lots: readonly Lot[],
  preference: Preference,
): (Id | null)[] {
  const queue = lots.map((lot, index) => ({ lot, index })).sort((a, b) => harderFirst(a.lot, b.lot))
  const sorted = queue.map(({ lot }) => lot)
  const natural = firstFit(sites, sorted, preference)
  const found = (natural.includes(null) && exactFit(sites, sorted)) || natural
  return lots.map((_, index) => found[queue.findIndex((item) => item.index === index)] ?? null)
}

function harderFirst(a: Lot, b: Lot): number {
  return b.size - a.size || Number(b.needsCoast) - Number(a.needsCoast) || b.cost - a.cost
}

function firstFit(
  sites: readonly Site[],
  lots: readonly Lot[],
  preference: Preference,
): (Id | null)[] {
  let left = sites
  return lots.map((lot) => {
    const open = left.filter((site) => fits(site, lot))
    if (preference === 'sparing') {
      open.sort(
        (a, b) =>
          factorySlotsNeeded(a, lot) - factorySlotsNeeded(b, lot) ||
          Number(a.coast) - Number(b.coast),
      )
    }
    const place = open[0]?.place ?? null
    left = buildAt(left, place, lot)
    return place
  })
}
