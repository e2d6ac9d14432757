import * as v from 'valibot'
import { fundsObjections, payment } from '../economy/treasury'
import { malformed, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import { IdSchema } from '../model/values'
import { orderCost, OrderSchema, unitType } from '../production/order'
import { planOrder } from '../readings/order-plan'

export const BuySchema = v.object({ kind: v.literal('buy'), actor: IdSchema, order: OrderSchema })

export function buy(state: State, { actor, order }: v.InferOutput<typeof BuySchema>): Decision {
  const player = findById(state.players, actor)
  const known = order.every(
    ({ unit, place }) => unitType(state.rules, unit) && (!place || findById(state.places, place)),
  )
  if (!player || !known) return malformed()
  if (order.length === 0) return voided('no-change', 'costs')

  const cost = orderCost(state.rules, order)
  const plan = planOrder(state, player, order)
  return {
    objections: [...fundsObjections(player, cost), ...plan.objections],
    effects: [
      payment(player, cost, 'units', 'costs'),
      ...plan.produced.map((item): Effect => ({
        kind: 'produced',
        rule: 'costs',
        player: actor,
        ...item,
      })),
    ],
  }
}
