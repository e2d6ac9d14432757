import { computed, type ComputedRef } from 'vue'
import type { Action } from '@/core/actions/action'
import { actionForOrder } from '@/core/actions/move-order'
import { spendable } from '@/core/economy/treasury'
import { findById, sum } from '@/core/model/lists'
import type { Player, State } from '@/core/model/state'
import { openOrder, paidFor } from '@/core/production/order'
import { planOrder, type OrderPlan } from '@/core/queries/order-plan'
import { atNextTurnOf } from '@/core/queries/whose-go'
import { useGame } from '@/stores/game-in-view'
import type { OrderForm } from '@/stores/order-draft'

interface OrderTotals {
  /** The table on which the order would be bought. */
  table: ComputedRef<State>
  buyer: ComputedRef<Player>
  plan: ComputedRef<OrderPlan>
  cost: ComputedRef<number>
  budget: ComputedRef<number>
  /** It would replace one that has been recorded. */
  isChange: ComputedRef<boolean>
  action: ComputedRef<Action | null>
}

export function useOrderTotals(
  actor: Player,
  ahead: boolean,
  { order, unlisted }: OrderForm,
): OrderTotals {
  const { state } = useGame()
  const table = computed(() => (ahead ? atNextTurnOf(state.value, actor) : state.value))
  const buyer = computed(() => findById(table.value.players, actor.id) ?? actor)
  const plan = computed(() => planOrder(table.value, buyer.value, order.value))
  const paid = computed(() => paidFor(table.value, buyer.value))
  const isChange = computed(() => paid.value > 0 || openOrder(table.value, buyer.value).length > 0)
  return {
    table,
    buyer,
    plan,
    isChange,
    cost: computed(() =>
      unlisted.value === undefined
        ? sum(plan.value.produced, ({ cost }) => cost)
        : (unlisted.value ?? 0),
    ),
    budget: computed(() => spendable(buyer.value, paid.value)),
    action: computed(() => {
      if (unlisted.value === null) return null
      if (unlisted.value)
        return { kind: 'buy', actor: actor.id, order: [], unlisted: unlisted.value }
      const hasAny = order.value.length > 0 || isChange.value
      return hasAny ? actionForOrder(table.value, buyer.value, order.value) : null
    }),
  }
}
