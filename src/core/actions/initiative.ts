import * as v from 'valibot'
import { accepted, malformed, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import { DiceSchema, IdSchema } from '../model/values'
import { winnerOf } from '../turns/initiative'
import { awaitsInitiative, roundLedBy } from '../turns/turn-order'

/** Who won it on the table, or the app's own dice. */
export const SettleInitiativeSchema = v.object({
  kind: v.literal('settle-initiative'),
  by: v.variant('kind', [
    v.object({ kind: v.literal('entered'), winner: IdSchema }),
    v.object({
      kind: v.literal('rolled'),
      throws: v.array(v.array(v.object({ player: IdSchema, dice: DiceSchema }))),
    }),
  ]),
})

export function settleInitiative(
  state: State,
  { by }: v.InferOutput<typeof SettleInitiativeSchema>,
): Decision {
  const order = state.rules.turns?.order
  if (order?.kind !== 'initiative' || !awaitsInitiative(state)) return malformed()
  const players = state.players.map(({ id }) => id)
  const winner = findById(
    state.players,
    by.kind === 'entered' ? by.winner : winnerOf(players, by.throws, order.dice),
  )
  return winner ? accepted([roundLedBy(state.turn.round, winner.id, 'initiative')]) : malformed()
}
