import * as v from 'valibot'
import { fundsObjections, payment, receipt } from '../economy/treasury'
import { malformed, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { findById, sameData, sum } from '../model/lists'
import type { Player, State } from '../model/state'
import { IdSchema } from '../model/values'
import { levyObjections } from '../production/levy'
import {
  isOrderOpen,
  openOrder,
  OrderSchema,
  paidFor,
  unitType,
  type OrderItem,
} from '../production/order'
import { planOrder } from '../queries/order-plan'

/** Where units are placed last, this is the turn's whole order and replaces an earlier one. */
export const BuySchema = v.object({ kind: v.literal('buy'), actor: IdSchema, order: OrderSchema })

export function buy(state: State, { actor, order }: v.InferOutput<typeof BuySchema>): Decision {
  const { rules } = state
  const player = findById(state.players, actor)
  const known = order.every(
    ({ unit, place }) => unitType(rules, unit) && (!place || findById(state.places, place)),
  )
  if (!player || !known) return malformed()

  const earlier = openOrder(state, player)
  const plan = planOrder(state, player, order)
  if (sameData(plan.produced, earlier.length > 0 ? player.latestTurn.produced : [])) {
    return voided('no-change', 'costs')
  }
  const [cost, paid] = [sum(plan.produced, (item) => item.cost), paidFor(state, player)]
  const extra = cost - paid
  return {
    objections: [
      ...fundsObjections(player, cost, paid),
      ...levyObjections(state, player, order),
      ...plan.objections,
    ],
    effects: [
      ...(isOrderOpen(state, player) ? replacement(player, earlier, order) : []),
      ...(extra > 0 ? [payment(player, extra, 'units', 'costs')] : []),
      ...(extra < 0 ? [receipt(player, -extra, 'refund', 'placing')] : []),
      ...plan.produced.map((item): Effect => ({
        kind: 'produced',
        rule: 'costs',
        player: actor,
        ...item,
      })),
    ],
  }
}

/** Moving units is always in order. Buying differently after seeing the dice is a correction. */
function replacement(player: Player, earlier: OrderItem[], order: OrderItem[]): Effect[] {
  const { fought } = player.latestTurn
  if (earlier.length === 0 && !fought) return []
  const units = (items: OrderItem[]): string[] => items.map(({ unit }) => unit).sort()
  const moved = sameData(units(earlier), units(order))
  const as = moved ? 'move' : fought ? 'correction' : 'change'
  return [{ kind: 'order-replaced', rule: 'placing', player: player.id, as }]
}
