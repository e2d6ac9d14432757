import * as v from 'valibot'
import { ConditionSchema, ProfileSchema, type Army, type Condition } from '../model/army'
import { accepted, malformed, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import { enemySidesOf, type State } from '../model/state'
import { IdSchema, whole, type Id } from '../model/values'
import { FATES, LOSSES } from '../model/vocabulary'
import { creditedSide, findScoringUnit, findUnit } from '../queries/armies'
import { conditionOf, withCondition, withoutExcessWrecks } from '../unit-points/conditions'
import { lossOfUnit } from '../unit-points/scoring-units'
import { canBeHalved, marked } from '../unit-points/unit'
import { replacing } from './edit-unit'

const part = v.optional(whole(0))
const by = v.optional(IdSchema)

/** One tap. A null loss is intact. */
export const MarkUnitSchema = v.object({
  kind: v.literal('mark-unit'),
  unit: IdSchema,
  part,
  loss: v.nullable(v.picklist(LOSSES)),
  by,
})

/**
 * Whatever the condition leaves out stays as it was, and a null fate is none. A squadron has a
 * condition of its own, and each of its vehicles is a part.
 */
export const CountLossesSchema = v.object({
  kind: v.literal('count-losses'),
  unit: IdSchema,
  part,
  condition: v.object({
    lost: v.optional(ConditionSchema.entries.lost),
    fate: v.optional(v.nullable(v.picklist(FATES))),
    by,
  }),
})
export type CountLosses = v.InferOutput<typeof CountLossesSchema>

/** Scores a unit of a paper list by its cost alone. */
export const QuickScoreSchema = v.object({
  kind: v.literal('quick-score'),
  player: IdSchema,
  unit: IdSchema,
  cost: ProfileSchema.entries.cost,
  loss: v.picklist(LOSSES),
  by,
})

function isEnemy(state: State, player: Id, { by }: Pick<Condition, 'by'>): boolean {
  return by === undefined || enemySidesOf(state, player).includes(by)
}

export function markUnit(state: State, action: v.InferOutput<typeof MarkUnitSchema>): Decision {
  const { loss, part, by } = action
  const found = findUnit(state, action.unit)
  const scoring = findScoringUnit(state, action.unit, part)
  if (!found || !scoring || !isEnemy(state, found.army.player, action)) return malformed()
  if (loss === 'half' && !canBeHalved(scoring.strength)) return malformed()
  const { army, unit } = found

  // A tap on what a count already shows must not wipe the count out.
  const sameSide = !loss || by === undefined || by === creditedSide(state, army, scoring)
  if (loss === lossOfUnit(scoring) && sameSide) return accepted([])

  const { fate } = scoring.condition
  const condition = { ...marked(loss), ...(fate === 'excused' && { fate }), ...(loss && { by }) }
  const changed = withCondition(unit, part, condition)
  if (!changed) return malformed()
  const settled = scoring.as === 'squadron' ? withoutExcessWrecks(changed) : changed
  return replacing(army, [unit], [settled], 'unit-points')
}

export function countLosses(state: State, action: CountLosses): Decision {
  const { part, condition } = action
  const { army, unit } = findUnit(state, action.unit) ?? {}
  if (!army || !unit || !isEnemy(state, army.player, condition)) return malformed()
  // A squadron's count is its vehicles'.
  if (unit.kind === 'squadron' && part === undefined && Number(condition.lost)) return malformed()
  const now = conditionOf(unit, part)
  if (!now) return malformed()
  const { lost = now.lost, fate = now.fate, by = now.by } = condition
  const changed = withCondition(unit, part, { lost, fate: fate ?? undefined, by })
  return changed ? replacing(army, [unit], [changed], 'unit-points') : malformed()
}

export function quickScore(state: State, action: v.InferOutput<typeof QuickScoreSchema>): Decision {
  const { player, unit: id, cost, loss, by } = action
  if (!findById(state.players, player) || findUnit(state, id) || !isEnemy(state, player, action))
    return malformed()
  const known = state.armies.find((army) => army.player === player && army.source === 'paper')
  const army: Army = known ?? {
    id: `paper-${player}`,
    player,
    name: { code: 'paper-list' },
    source: 'paper',
    units: [],
  }
  const profile = { name: '', cost }
  const condition = { ...marked(loss), by }
  const { effects } = replacing(
    army,
    [],
    [{ kind: 'plain', id, profile, condition }],
    'unit-points',
  )
  return accepted(
    known ? effects : [{ kind: 'army-fielded', rule: 'army-lists', army }, ...effects],
  )
}
