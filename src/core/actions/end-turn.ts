import * as v from 'valibot'
import { incomeOf } from '../economy/income'
import { receipt } from '../economy/treasury'
import { isPastLastRound } from '../endings/endings'
import { accepted, malformed, voided, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import { IdSchema } from '../model/values'
import { nextTurn } from '../turns/turn-order'

export const EndTurnSchema = v.object({ kind: v.literal('end-turn'), actor: IdSchema })

export function endTurn(state: State, { actor }: v.InferOutput<typeof EndTurnSchema>): Decision {
  const player = findById(state.players, actor)
  const next = nextTurn(state)
  if (!player || !next) return malformed()
  if (state.turn.player !== actor) return voided('out-of-turn', 'turn')
  if (isPastLastRound(state)) return voided('past-last-round', 'ending')
  const income = incomeOf(state, player).total
  return accepted([
    ...(state.rules.treasury ? [receipt(player, income, 'income', 'income')] : []),
    { kind: 'turn-began', rule: 'turn', ...next },
  ])
}
