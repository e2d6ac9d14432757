import * as v from 'valibot'
import { LIMITS } from '../model/limits'
import { groupBy, sameData } from '../model/lists'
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

/**
 * The order with some of its items sent elsewhere, or with no place to wherever they fit. All the
 * others are pinned where they are, or they would close ranks in a third place.
 */
export function withItemsSent(
  produced: readonly Produced[],
  destinations: ReadonlyMap<number, Id | null>,
): OrderItem[] {
  return produced.map((item, index) => {
    const place = destinations.has(index) ? (destinations.get(index) ?? null) : item.place
    return itemOf({ ...item, place, pinned: true })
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
  const standing = withItemsSent(produced, new Map())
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
