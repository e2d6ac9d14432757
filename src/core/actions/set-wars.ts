import * as v from 'valibot'
import { withAnswersBelied } from '../economy/questions'
import { applyAll } from '../model/apply'
import { accepted, malformed, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import { atWar, type Player, type State } from '../model/state'
import { IdSchema, type Id } from '../model/values'
import { warEffects, warsBoundUp } from '../wars/wars'

export const WarChangesSchema = v.array(v.object({ with: IdSchema, atWar: v.boolean() }))
export type WarChanges = v.InferOutput<typeof WarChangesSchema>

/** A declaration that cannot wait for the end of the turn, since buying or a grant depends on it. */
export const SetWarsSchema = v.object({
  kind: v.literal('set-wars'),
  actor: IdSchema,
  wars: WarChangesSchema,
})

/** One after the other, because each may bring another power in with it. */
export function warChangeEffects(state: State, player: Player, wars: WarChanges): Effect[] {
  const effects = wars
    .filter((war) => findById(state.players, war.with))
    .reduce<Effect[]>(
      (all, war) => [...all, ...warEffects(applyAll(state, all), player, war.with, war.atWar)],
      [],
    )
  return withAnswersBelied(state, effects)
}

export function setWars(
  state: State,
  { actor, wars }: v.InferOutput<typeof SetWarsSchema>,
): Decision {
  const player = findById(state.players, actor)
  return player ? accepted(warChangeEffects(state, player, wars)) : malformed()
}

/** A control that is put back declares nothing: it must not undo what a later capture brings about. */
export function withWarChange(
  state: State,
  player: Player,
  wars: WarChanges,
  other: Id,
  isWar: boolean,
): WarChanges {
  const bound = warsBoundUp(state, state.rules, [player.id, other]).flat()
  const others = wars.filter((war) => !bound.includes(war.with))
  return isWar === atWar(state, player.id, other)
    ? others
    : [...others, { with: other, atWar: isWar }]
}
