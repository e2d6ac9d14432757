import { exact, sum } from '@/core/model/lists'
import type { Guess, Unplaced } from '../common/parsed-army'
import { isPlatoonName, isSquadName, isTransportName, namesAModel } from '../common/unit-names'
import { labelOf } from './unit-label'
import type { Line } from './lines'
import { branchesOf, type Branch } from './model-counts'
import { LEAST_BARE_COST, leftoverOf, MOST_MODELS_LIKELY, type Entry } from './outline'
import { isBare, priceIn } from './price'

// Lines under a unit that have a cost of their own: wargear, or a unit that it bought.

export interface Placed extends Entry {
  guesses: Guess[]
}

/** Whether the costs under a unit are already in its own. */
export type Reckoning = 'inside' | 'extra' | 'unknown'

function linesOf({ line, children }: Branch): Line[] {
  return [line, ...children.flatMap(linesOf)]
}

function pricedUnder(entry: Entry): Entry[] {
  return branchesOf(entry.details).flatMap(({ line, children }) => {
    const price = priceIn(line.body)
    const least = price?.style === 'leading' ? MOST_MODELS_LIKELY + 1 : LEAST_BARE_COST
    if (!price?.cost || (isBare(price) && price.cost < least)) return []
    return { line, price, label: labelOf(price), details: children.flatMap(linesOf) }
  })
}

export function costsUnder(entry: Entry): number {
  return sum(pricedUnder(entry), ({ price }) => price.cost ?? 0)
}

/** No squad's weapon or single model costs this much. */
const LEAST_VEHICLE_COST = 100

function isOwnUnit({ label, price }: Entry, { label: parent }: Entry): boolean {
  const isStranger = !label.models && !namesAModel(label.name, parent.name)
  if (isSquadName(parent.name) && isStranger && (price.cost ?? 0) >= LEAST_VEHICLE_COST) return true
  if (isSquadName(label.name)) return isPlatoonName(parent.name) || !isSquadName(parent.name)
  // A Rhino's own line under "Rhino Squadron" is no passenger's transport.
  return isTransportName(label.name) && !isTransportName(parent.name)
}

function without(entry: Entry, lifted: readonly Entry[], change: number): Entry {
  const gone = new Set(lifted.flatMap(({ line, details }) => [line, ...details]))
  const { cost } = entry.price
  return {
    ...entry,
    price: { ...entry.price, cost: cost === undefined ? cost : exact(cost + change) },
    details: entry.details.filter((line) => !gone.has(line)),
  }
}

export function unnest(
  entry: Entry,
  reckoning: Reckoning,
  guesses: Guess[] = [],
): { units: Placed[]; unplaced: Unplaced[]; inside: Entry[] } {
  const priced = pricedUnder(entry)
  const costOf = (entries: readonly Entry[]): number => sum(entries, ({ price }) => price.cost ?? 0)
  const isTheirSum = priced.length > 1 && costOf(priced) === entry.price.cost
  const isInside = reckoning === 'inside' || isTheirSum
  const isHeading =
    isTheirSum &&
    !isSquadName(entry.label.name) &&
    priced.some(({ label }) => isSquadName(label.name))
  // Indented without a bullet, a line reads as it would had pasting flattened it.
  const own = priced.filter(
    (each) => isHeading || isOwnUnit(each, entry) || (!isInside && !each.line.bullet),
  )
  const gear = priced.filter((each) => !own.includes(each))
  if (isInside && costOf(own) > (entry.price.cost ?? 0)) return unnest(entry, 'unknown', guesses)

  const isAdded = !isInside && reckoning === 'extra' && gear.length > 0
  const rest = without(entry, own, isInside ? -costOf(own) : isAdded ? costOf(gear) : 0)
  const isFolder = own.length > 0 && rest.price.cost === 0
  const lifted = own.map((each) =>
    unnest(each, reckoning, [isInside || reckoning === 'extra' ? 'split' : 'indented']),
  )
  return {
    inside: isInside ? gear : [],
    units: [
      ...(isFolder
        ? []
        : [{ ...rest, guesses: isAdded ? [...guesses, 'cost' as const] : guesses }]),
      ...lifted.flatMap(({ units }) => units),
    ],
    unplaced: [
      ...(isInside || isAdded ? [] : gear).map((each): Unplaced => ({
        ...leftoverOf(each),
        cause: 'priced-below',
      })),
      ...lifted.flatMap(({ unplaced }) => unplaced),
    ],
  }
}
