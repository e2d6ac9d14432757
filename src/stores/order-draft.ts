import * as v from 'valibot'
import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import type { Action } from '@/core/actions/action'
import { findById, sameData } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import { openOrder, orderCost, OrderSchema, type OrderItem } from '@/core/production/order'
import { afterMoves } from '@/core/production/rearranging'
import { useDraft, useDrafts } from './drafts'
import { useGame } from './game-in-view'

const OrderDraftSchema = v.object({ order: OrderSchema, madeIn: v.number() })

interface OrderForm {
  draftKey: string
  order: WritableComputedRef<OrderItem[]>
  /** It was put together before this turn. */
  isOld: ComputedRef<boolean>
  /** The player has changed it, as opposed to being offered an undone one. */
  isDrafted: ComputedRef<boolean>
  /** It is not what has been recorded. */
  isUnrecorded: ComputedRef<boolean>
}

function orderMeantBy(action: Action | undefined, player: Player): OrderItem[] | undefined {
  if (!action || !('actor' in action) || action.actor !== player.id) return undefined
  if (action.kind === 'move-order') return afterMoves(player.latestTurn.produced, action.moves)
  return action.kind === 'buy' ? action.order : undefined
}

/**
 * A player's order as it is being made. The one for their turn can be drafted `ahead`; a change
 * to one already recorded, or one that was forgotten, is a draft apart from that.
 */
export function useOrder(player: Player, ahead: boolean): OrderForm {
  const { scope, former, isPast, state } = useGame()
  const { serial } = state.value.turn
  const recorded = ahead ? [] : openOrder(state.value, player)
  const isNext = ahead || (recorded.length === 0 && state.value.turn.player === player.id)
  const basis = [player.latestTurn.began, recorded.length, orderCost(state.value.rules, recorded)]
  const draftKey = isNext ? `order-${player.id}` : `change-${player.id}-${basis.join('-')}`

  const takenBack = isNext || isPast ? orderMeantBy(former.value, player) : undefined
  const drafts = useDrafts()
  const { draft } = useDraft(scope, draftKey, OrderDraftSchema, () => ({
    order: takenBack ?? recorded,
    madeIn: serial,
  }))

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
    isDrafted: computed(() => drafts.has(scope, draftKey) && draft.value.order.length > 0),
    isUnrecorded: computed(() => !sameData(draft.value.order, recorded)),
    isOld: computed(() => !ahead && draft.value.madeIn !== serial && draft.value.order.length > 0),
  }
}
