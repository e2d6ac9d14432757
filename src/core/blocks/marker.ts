import * as v from 'valibot'
import type { BlockRules } from '../model/ruleset'
import { IdSchema, whole } from '../model/values'
import { BATTLE_SIDES } from '../model/vocabulary'
import { sidesInOrder, type FireStep } from './firing'

/** The place in a battle. It names a step and not its number, so that it keeps as types come and go. */
export const MarkerSchema = v.object({
  turn: whole(1),
  at: v.nullable(v.object({ side: v.picklist(BATTLE_SIDES), id: IdSchema, elite: v.boolean() })),
})
export type Marker = v.InferOutput<typeof MarkerSchema>

export const OPENING: Marker = { turn: 1, at: null }

function rankOf({ firing }: BlockRules, { side, id, elite }: NonNullable<Marker['at']>): number {
  const slot = firing.order.indexOf(id) + (elite ? 0 : firing.order.length)
  return 2 * slot + sidesInOrder(firing).indexOf(side)
}

/** The combat turn, and the step that fires now. If the marked one has gone, the next one does. */
export function placeOf(
  rules: BlockRules,
  steps: readonly FireStep[],
  { turn, at }: Marker,
): { turn: number; index: number } {
  const index = at ? steps.findIndex((step) => rankOf(rules, step) >= rankOf(rules, at)) : 0
  return index < 0 && steps.length > 0
    ? { turn: turn + 1, index: 0 }
    : { turn, index: Math.max(0, index) }
}

export function markerAt(turn: number, step: FireStep | undefined): Marker {
  return { turn, at: step ? { side: step.side, id: step.id, elite: step.elite } : null }
}

/** One step on, or back. After a combat turn's last step comes the next turn's first. */
export function moved(
  rules: BlockRules,
  steps: readonly FireStep[],
  marker: Marker,
  by: 1 | -1,
): Marker {
  const { turn, index } = placeOf(rules, steps, marker)
  const next = index + by
  if (next >= steps.length) return markerAt(turn + 1, undefined)
  if (next >= 0) return markerAt(turn, steps[next])
  return turn > 1 ? markerAt(turn - 1, steps.at(-1)) : OPENING
}

/** The attacker then retreats. */
export function isSpent({ combatTurns }: BlockRules, turn: number): boolean {
  return turn > combatTurns
}
