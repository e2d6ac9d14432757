import { spendable } from '../economy/treasury'
import { LIMITS } from '../model/limits'
import { sum } from '../model/lists'
import type { Player, State } from '../model/state'
import { paidFor, pricesOf, withMore, type OrderItem } from '../production/order'
import { planOrder } from './order-plan'

/** The order with as many more of `item` as the player can pay for and has room to build. */
export function filledOrder(
  state: State,
  player: Player,
  order: readonly OrderItem[],
  item: OrderItem,
): OrderItem[] {
  const budget = spendable(player, paidFor(state, player))
  const fits = (count: number): boolean => {
    const tried = withMore(order, item, count)
    if (sum(pricesOf(state, player, tried), (price) => price) > budget) return false
    return planOrder(state, player, tried).objections.length === 0
  }
  let [most, tooMany] = [0, LIMITS.orderItems - order.length + 1]
  while (tooMany - most > 1) {
    const count = Math.floor((most + tooMany) / 2)
    if (fits(count)) most = count
    else tooMany = count
  }
  return withMore(order, item, most)
}
