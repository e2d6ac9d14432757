import * as v from 'valibot'
import { accepted, malformed, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import { powersOf } from '../model/powers'
import type { State } from '../model/state'
import { IdSchema, LabelSchema } from '../model/values'
import { awaitsInitiative, roundLedBy } from '../turns/turn-order'

export const RenamePlayerSchema = v.object({
  kind: v.literal('rename-player'),
  player: IdSchema,
  name: LabelSchema,
})

/** Says which person plays a power, or that nobody is named. */
export const SeatPlayerSchema = v.object({
  kind: v.literal('seat-player'),
  player: IdSchema,
  playedBy: v.optional(LabelSchema),
})

/** Begins a player's go in the current round, with nobody collecting. */
export const GiveTurnSchema = v.object({ kind: v.literal('give-turn'), player: IdSchema })

export function renamePlayer(
  state: State,
  { player, name }: v.InferOutput<typeof RenamePlayerSchema>,
): Decision {
  const current = findById(state.players, player)
  if (!current) return malformed()
  return accepted(
    current.name === name ? [] : [{ kind: 'player-renamed', rule: 'by-hand', player, name }],
  )
}

export function giveTurn(state: State, { player }: v.InferOutput<typeof GiveTurnSchema>): Decision {
  if (!findById(powersOf(state), player)) return malformed()
  const { round } = state.turn
  if (awaitsInitiative(state)) return accepted([roundLedBy(round, player, 'by-hand')])
  return accepted(
    state.turn.player === player ? [] : [{ kind: 'turn-began', rule: 'by-hand', round, player }],
  )
}

export function seatPlayer(
  state: State,
  { player, playedBy }: v.InferOutput<typeof SeatPlayerSchema>,
): Decision {
  const current = findById(state.players, player)
  if (!current) return malformed()
  return accepted(
    current.playedBy === playedBy
      ? []
      : [{ kind: 'player-seated', rule: 'by-hand', player, playedBy }],
  )
}
