import * as v from 'valibot'
import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import type { Action } from '@/core/actions/action'
import { findById } from '@/core/model/lists'
import { sameData } from '@/core/model/plain-data'
import { economiesOf, isToPlay } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import {
  isPlacedLast,
  openOrder,
  openSum,
  orderCost,
  OrderSchema,
  paidFor,
  type OrderItem,
} from '@/core/production/order'
import { afterMoves } from '@/core/production/rearranging'
import { computedData } from './computed-data'
import { useDraft, useDrafts } from './drafts'
import { useGame, type GameInView } from './game-in-view'

const OrderDraftSchema = v.object({
  order: OrderSchema,
  madeIn: v.number(),
  /** Null while what is typed is no sum. */
  unlisted: v.nullish(v.number()),
})

export interface OrderForm {
  draftKey: string
  order: WritableComputedRef<OrderItem[]>
  /** The sum to spend in place of a list. Undefined where the order is a list. */
  unlisted: WritableComputedRef<number | null | undefined>
  /** It was put together before this turn. */
  isOld: ComputedRef<boolean>
  /** The player has changed it, as opposed to being offered an undone one. */
  isDrafted: ComputedRef<boolean>
  /** It is not what has been recorded. */
  isUnrecorded: ComputedRef<boolean>
}

type Contents = { order: OrderItem[]; unlisted?: number }

function orderMeantBy(action: Action | undefined, player: Player): Contents | undefined {
  if (!action || !('actor' in action) || action.actor !== player.id) return undefined
  if (action.kind === 'buy') return contents(action.order, action.unlisted)
  const order = action.kind === 'move-order' && afterMoves(player.latestTurn.produced, action.moves)
  return order ? { order } : undefined
}

function contents(order: OrderItem[], unlisted = 0): Contents {
  return unlisted > 0 ? { order, unlisted } : { order }
}

/**
 * A player's order as it is being made. The one for their turn can be drafted `ahead`; a change
 * to one already recorded, or one that was forgotten, is a draft apart from that.
 */
export function useOrder(player: Player, ahead: boolean): OrderForm {
  return orderFormIn(useGame(), player, ahead)
}

/** The power's economies that have an order which is not paid for, and the key of each one's draft. */
export function useUnpaidOrders(
  power: () => Player,
): ComputedRef<{ economy: Id; draftKey?: string }[]> {
  const game = useGame()
  return computedData(() =>
    economiesOf(game.state.value, power()).flatMap((economy) => {
      const { draftKey, isDrafted, isUnrecorded } = orderFormIn(game, economy, false)
      const isUnpaid = isPlacedLast(game.state.value.rules) ? isUnrecorded : isDrafted
      return isUnpaid.value ? { economy: economy.id, ...(isDrafted.value && { draftKey }) } : []
    }),
  )
}

function orderFormIn(
  { scope, former, isPast, state }: GameInView,
  player: Player,
  ahead: boolean,
): OrderForm {
  const { serial } = state.value.turn
  const paid = ahead ? 0 : paidFor(state.value, player)
  const listed = ahead ? [] : openOrder(state.value, player)
  const recorded = contents(listed, ahead ? 0 : openSum(state.value, player))
  const isNext = ahead || (listed.length === 0 && paid === 0 && isToPlay(state.value, player.id))
  const basis = [
    player.latestTurn.began,
    listed.length,
    recorded.unlisted ?? orderCost(state.value.rules, listed),
  ]
  const draftKey = isNext ? `order-${player.id}` : `change-${player.id}-${basis.join('-')}`

  const takenBack = isNext || isPast ? orderMeantBy(former.value, player) : undefined
  const drafts = useDrafts()
  const { draft } = useDraft(scope, draftKey, OrderDraftSchema, () => ({
    ...(takenBack ?? recorded),
    madeIn: serial,
  }))

  const meant = computed(() => {
    const { order, unlisted } = draft.value
    return unlisted === undefined ? { order } : contents([], unlisted ?? 0)
  })
  const isEmpty = computed(() => sameData(meant.value, { order: [] }))
  return {
    draftKey,
    order: computed({
      // A draft can outlive the place that an item was pinned to.
      get: () =>
        draft.value.order.map(({ place, ...item }) =>
          findById(state.value.places, place) ? { ...item, place } : item,
        ),
      set: (order) => (draft.value = { order, madeIn: serial }),
    }),
    unlisted: computed({
      get: () => draft.value.unlisted,
      // The list waits behind the sum, in case the player goes back to it.
      set: (unlisted) =>
        (draft.value = {
          order: draft.value.order,
          madeIn: serial,
          ...(unlisted !== undefined && { unlisted }),
        }),
    }),
    isDrafted: computed(() => drafts.has(scope, draftKey) && !isEmpty.value),
    isUnrecorded: computed(() => !sameData(meant.value, recorded)),
    isOld: computed(() => !ahead && draft.value.madeIn !== serial && !isEmpty.value),
  }
}
