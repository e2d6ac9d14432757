import * as v from 'valibot'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById, sum } from '../model/lists'
import { economiesOf, isToPlay } from '../model/powers'
import type { Ruleset, UnitType } from '../model/ruleset'
import type { Player, Produced, State } from '../model/state'
import { IdSchema } from '../model/values'
import { rulesFor } from '../powers/technologies'

export const LOTS = ['single', 'block'] as const

/** One unit or step, or one whole block. Without a `place`, the app finds one. */
const OrderItemSchema = v.object({
  unit: IdSchema,
  lot: v.picklist(LOTS),
  place: v.optional(IdSchema),
})
export type OrderItem = v.InferOutput<typeof OrderItemSchema>

export const OrderSchema = v.pipe(v.array(OrderItemSchema), v.maxLength(LIMITS.orderItems))

export function dearestUnit({ production }: Ruleset): UnitType | undefined {
  return [...(production?.units ?? [])].sort((a, b) => b.cost - a.cost)[0]
}

export function unitType(rules: Ruleset, unit: string): UnitType | undefined {
  return findById(rules.production?.units ?? [], unit)
}

export function itemSize(rules: Ruleset, item: OrderItem): number {
  return item.lot === 'block' ? (rules.blocks?.fullSteps ?? 1) : 1
}

export function itemCost(rules: Ruleset, item: OrderItem): number {
  return itemSize(rules, item) * (unitType(rules, item.unit)?.cost ?? 0)
}

export function orderCost(rules: Ruleset, order: readonly OrderItem[]): number {
  return sum(order, (item) => itemCost(rules, item))
}

export function isPlacedLast(rules: Ruleset): boolean {
  return rules.production?.placed === 'last'
}

export function tracksPlacement({ buildings, production }: Ruleset): boolean {
  return !!buildings && !production?.placementOff
}

/** An order placed last is open until the turn ends. After that its units are on the board. */
export function isOrderOpen(state: State, player: Player): boolean {
  return isPlacedLast(state.rules) && isToPlay(state, player.id)
}

export function alreadyPlaced(state: State, player: Player): readonly Produced[] {
  return isOrderOpen(state, player) ? [] : player.latestTurn.produced
}

/** What the player has bought this turn and may still change. */
export function openOrder(state: State, player: Player): OrderItem[] {
  return isOrderOpen(state, player) ? player.latestTurn.produced.map(itemOf) : []
}

export function itemOf({ unit, size, place, pinned }: Produced): OrderItem {
  return { unit, lot: size > 1 ? 'block' : 'single', ...(pinned && place && { place }) }
}

/** What the open order cost when it was bought. Prices may have changed since. */
export function paidFor(state: State, player: Player): number {
  return isOrderOpen(state, player) ? spentOnUnits(player) : 0
}

export function spentOnUnits({ latestTurn }: Player): number {
  return latestTurn.unlisted + sum(latestTurn.produced, ({ cost }) => cost)
}

/** The sum of an open order that has no list. */
export function openSum(state: State, player: Player): number {
  return isOrderOpen(state, player) ? player.latestTurn.unlisted : 0
}

/** What each item of an order costs. Units of an open order keep the price that was paid for them. */
export function pricesOf(state: State, player: Player, order: readonly OrderItem[]): number[] {
  const paid = isOrderOpen(state, player) ? [...player.latestTurn.produced] : []
  const rules = rulesFor(state, player.id)
  return order.map((item) => {
    const at = paid.findIndex(({ unit }) => unit === item.unit)
    return (at < 0 ? undefined : paid.splice(at, 1)[0]?.cost) ?? itemCost(rules, item)
  })
}

/** From a capture or raid on, a change to an open order is a correction. */
export function combatEffects(state: State, player: Player): Effect[] {
  return economiesOf(state, player)
    .filter((economy) => isOrderOpen(state, economy) && !economy.latestTurn.fought)
    .map(({ id }) => ({ kind: 'fought', rule: 'placing', player: id }))
}

/** With no place named, an item stands for its kind in every place. */
export function isLike(wanted: OrderItem, item: OrderItem): boolean {
  return (
    item.unit === wanted.unit &&
    item.lot === wanted.lot &&
    (!wanted.place || item.place === wanted.place)
  )
}

/** Adds some of an item, up to the size of an order. A negative count takes the last ones away. */
export function withMore(order: readonly OrderItem[], item: OrderItem, count: number): OrderItem[] {
  if (count >= 0)
    return [...order, ...Array.from({ length: count }, () => item)].slice(0, LIMITS.orderItems)
  const gone = order.flatMap((each, index) => (isLike(item, each) ? index : [])).slice(count)
  return order.filter((_, index) => !gone.includes(index))
}
