import * as v from 'valibot'
import { LIMITS } from '../model/limits'
import { findById, sum } from '../model/lists'
import type { Ruleset, UnitType } from '../model/ruleset'
import { IdSchema } from '../model/values'

export const LOTS = ['single', 'block'] as const

/** One unit or step, or one whole block. Without a `place`, the app finds one. */
const OrderItemSchema = v.object({
  unit: IdSchema,
  lot: v.picklist(LOTS),
  place: v.optional(IdSchema),
})
export type OrderItem = v.InferOutput<typeof OrderItemSchema>

export const OrderSchema = v.pipe(v.array(OrderItemSchema), v.maxLength(LIMITS.orderItems))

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
