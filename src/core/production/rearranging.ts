import * as v from 'valibot'
import { LIMITS } from '../model/limits'
import { groupBy } from '../model/lists'
import { sameData } from '../model/plain-data'
import type { Produced } from '../model/state'
import { IdSchema, whole, type Id } from '../model/values'
import { itemOf, type OrderItem } from './order'

/** `from` is null for units that had no room anywhere. */
export const MoveSchema = v.object({
  unit: IdSchema,
  from: v.nullable(IdSchema),
  to: IdSchema,
  count: whole(1, LIMITS.orderItems),
})
export type Move = v.InferOutput<typeof MoveSchema>

/** Takes the last item that fits out of the list, and says whether there was one. */
function takeOut<Item>(items: Item[], fits: (item: Item) => boolean): boolean {
  const at = items.findLastIndex(fits)
  return at >= 0 && items.splice(at, 1).length > 0
}

function without<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  const left = [...items]
  for (const other of others) takeOut(left, (item) => sameData(item, other))
  return left
}

function pinnedItem(item: Produced): OrderItem {
  return itemOf({ ...item, pinned: true })
}

/**
 * The order with some of its items sent to a place, or with null to wherever they fit. When one goes
 * to another place, all the others are pinned where they are, or they would close ranks in a third.
 */
export function withItemsSent(
  produced: readonly Produced[],
  destinations: ReadonlyMap<number, Id | null>,
): OrderItem[] {
  const isMove = [...destinations].some(([index, to]) => to && to !== produced[index]?.place)
  return produced.map((item, index) => {
    const place = destinations.get(index)
    if (place !== undefined) return pinnedItem({ ...item, place })
    return isMove ? pinnedItem(item) : itemOf(item)
  })
}

/** The same moves, with units of the same type from other places making up for any that are gone. */
export function movesFromAnywhere(produced: readonly Produced[], moves: readonly Move[]): Move[] {
  const unmoved = [...produced]
  const take = (fits: (item: Produced) => boolean, most: number): Produced[] => {
    const taken = unmoved.filter(fits).reverse().slice(0, most)
    for (const item of taken) takeOut(unmoved, (each) => each === item)
    return taken
  }
  const found = moves.map(({ unit, from, count }) =>
    take((item) => item.unit === unit && item.place === from, count),
  )
  return moves.flatMap((move, at) => {
    const { unit, to, count } = move
    const there = found[at] ?? []
    const others = take((item) => item.unit === unit && item.place !== to, count - there.length)
    return others.length === 0
      ? move
      : groupBy([...there, ...others], ({ place }) => place).map((alike) => ({
          ...move,
          from: alike[0].place,
          count: alike.length,
        }))
  })
}

/** Each move takes as many as are there. Undefined if none of them finds any. */
export function afterMoves(
  produced: readonly Produced[],
  moves: readonly Move[],
): OrderItem[] | undefined {
  const destinations = new Map<number, Id>()
  for (const { unit, from, to, count } of moves) {
    const there = produced.flatMap((item, index) =>
      item.unit === unit && item.place === from && !destinations.has(index) ? index : [],
    )
    for (const index of there.slice(-count)) destinations.set(index, to)
  }
  return destinations.size > 0 ? withItemsSent(produced, destinations) : undefined
}

/** The moves that lead to an order of the same units, each in a named place. Otherwise none. */
export function movesBetween(produced: readonly Produced[], order: readonly OrderItem[]): Move[] {
  const standing = produced.map(pinnedItem)
  const arriving = without(order, standing)
  const moves = without(standing, order).map(({ unit, place }) => {
    const at = arriving.findIndex((item) => item.unit === unit)
    const to = at < 0 ? undefined : arriving.splice(at, 1)[0]?.place
    return to && { unit, from: place ?? null, to }
  })
  const found = moves.flatMap((move) => move || [])
  if (arriving.length > 0 || found.length < moves.length) return []
  return groupBy(found, ({ unit, from, to }) => `${unit} ${from} ${to}`).map((alike) => ({
    ...alike[0],
    count: alike.length,
  }))
}

/** The order with its places kept as far as they go, and with just the units of `units`. */
export function withUnitsOf(order: readonly OrderItem[], units: readonly OrderItem[]): OrderItem[] {
  const unfound = [...units]
  const pinnedFirst = order.toSorted((a, b) => Number(!a.place) - Number(!b.place))
  const kept = pinnedFirst.filter(({ unit }) => takeOut(unfound, (item) => item.unit === unit))
  return unfound.length === 0 && kept.length === order.length ? [...order] : [...kept, ...unfound]
}

/** Adds, takes away and moves in `current` what turned the order `original` into `edited`. */
export function withSameChanges(
  original: readonly OrderItem[],
  edited: readonly OrderItem[],
  current: readonly OrderItem[],
): OrderItem[] {
  const kept = [...current]
  const added = without(edited, original)
  const unfound = without(original, edited).filter(
    (gone) => !takeOut(kept, (item) => sameData(item, gone)),
  )
  // A unit that is no longer there cannot have been moved.
  for (const { unit } of unfound)
    [added, kept].some((items) => takeOut(items, (item) => item.unit === unit))
  return [...kept, ...added]
}
