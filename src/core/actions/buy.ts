import * as v from 'valibot'
import { payment, receipt, spendingObjections } from '../economy/treasury'
import { malformed, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById, sum } from '../model/lists'
import { sameData } from '../model/plain-data'
import type { Player, State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { levyObjections } from '../production/levy'
import {
  isOrderOpen,
  openOrder,
  openSum,
  OrderSchema,
  paidFor,
  unitType,
  type OrderItem,
} from '../production/order'
import { planOrder } from '../queries/order-plan'

/** Where units are placed last, this is the turn's whole order and replaces an earlier one. */
export const BuySchema = v.object({
  kind: v.literal('buy'),
  actor: IdSchema,
  order: OrderSchema,
  /** Money spent on units that are not listed, and so are not checked. */
  unlisted: v.optional(whole(1, LIMITS.amount)),
})

export function buy(
  state: State,
  { actor, order, unlisted = 0 }: v.InferOutput<typeof BuySchema>,
): Decision {
  const { rules } = state
  const player = findById(state.players, actor)
  const known = order.every(
    ({ unit, place }) => unitType(rules, unit) && (!place || findById(state.places, place)),
  )
  if (!player || !known) return malformed()

  const earlier = openOrder(state, player)
  const plan = planOrder(state, player, order)
  const isSameList = sameData(plan.produced, earlier.length > 0 ? player.latestTurn.produced : [])
  if (isSameList && unlisted === openSum(state, player)) return voided('no-change', 'costs')
  const cost = unlisted + sum(plan.produced, (item) => item.cost)
  const paid = paidFor(state, player)
  const extra = cost - paid
  return {
    objections: [
      ...spendingObjections(state, player, cost, paid),
      ...levyObjections(state, player, order),
      ...plan.objections,
    ],
    effects: [
      ...(isOrderOpen(state, player) ? replacement(player, earlier, order, unlisted) : []),
      ...(extra > 0 ? [payment(player, extra, 'units', 'costs')] : []),
      ...(extra < 0 ? [receipt(player, -extra, 'refund', 'placing')] : []),
      ...plan.produced.map((item): Effect => ({
        kind: 'produced',
        rule: 'costs',
        player: actor,
        ...item,
      })),
      ...(unlisted > 0
        ? [{ kind: 'spent-unlisted', rule: 'costs', player: actor, amount: unlisted } as const]
        : []),
    ],
  }
}

/** Moving units is always in order. Buying differently after seeing the dice is a correction. */
function replacement(
  player: Player,
  earlier: OrderItem[],
  order: OrderItem[],
  unlisted: number,
): Effect[] {
  const { fought, unlisted: earlierSum } = player.latestTurn
  if (earlier.length === 0 && earlierSum === 0 && !fought) return []
  const units = (items: OrderItem[]): string[] => items.map(({ unit }) => unit).sort()
  const moved = unlisted === earlierSum && sameData(units(earlier), units(order))
  const as = moved ? 'move' : fought ? 'correction' : 'change'
  return [{ kind: 'order-replaced', rule: 'placing', player: player.id, as }]
}
