import * as v from 'valibot'
import { malformed, voided, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import type { Player, State } from '../model/state'
import { IdSchema } from '../model/values'
import { isOrderOpen, type OrderItem } from '../production/order'
import { afterMoves, movesBetween, MoveSchema } from '../production/rearranging'
import { buy, type BuySchema } from './buy'

/** Moves units of the open order. It buys nothing, so it cannot undo a correction of the purchase. */
export const MoveOrderSchema = v.object({
  kind: v.literal('move-order'),
  actor: IdSchema,
  moves: v.array(MoveSchema),
})
type MoveOrder = v.InferOutput<typeof MoveOrderSchema>

export function moveOrder(state: State, { actor, moves }: MoveOrder): Decision {
  const player = findById(state.players, actor)
  if (!player) return malformed()
  const order = isOrderOpen(state, player) && afterMoves(player.latestTurn.produced, moves)
  const unlisted = player.latestTurn.unlisted || undefined
  return order
    ? buy(state, { kind: 'buy', actor, order, unlisted })
    : voided('no-change', 'placing')
}

/** What makes this the player's order: a move where that is all it takes, or else a purchase. */
export function actionForOrder(
  state: State,
  player: Player,
  order: OrderItem[],
): MoveOrder | v.InferOutput<typeof BuySchema> {
  const moves = isOrderOpen(state, player) ? movesBetween(player.latestTurn.produced, order) : []
  return moves.length > 0
    ? { kind: 'move-order', actor: player.id, moves }
    : { kind: 'buy', actor: player.id, order }
}
