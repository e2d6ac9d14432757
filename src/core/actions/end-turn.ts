import * as v from 'valibot'
import { incomeOf } from '../economy/income'
import { answerTo, withAnswersBelied } from '../economy/questions'
import { lapsing, payment, receipt } from '../economy/treasury'
import { isPastLastRound } from '../endings/endings'
import { applyAll } from '../model/apply'
import { accepted, malformed, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { Player, State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { runningTotalEffects } from '../queries/races'
import { endsRound, nextTurn } from '../turns/turn-order'
import { warEffects } from '../wars/wars'

/** Whatever is left out stays as it was. */
export const EndTurnSchema = v.object({
  kind: v.literal('end-turn'),
  actor: IdSchema,
  wars: v.optional(v.array(v.object({ with: IdSchema, atWar: v.boolean() }))),
  answers: v.optional(v.array(v.object({ objective: IdSchema, answer: v.boolean() }))),
  convoyLoss: v.optional(whole(0, LIMITS.amount)),
})
export type EndTurn = v.InferOutput<typeof EndTurnSchema>

export function endTurn(state: State, action: EndTurn): Decision {
  const player = findById(state.players, action.actor)
  const next = nextTurn(state)
  if (!player || !next) return malformed()
  if (state.turn.player !== player.id) return voided('out-of-turn', 'turn')
  if (isPastLastRound(state)) return voided('past-last-round', 'ending')
  const declared = declarations(state, player, action)
  return accepted([
    ...declared,
    ...(state.rules.treasury ? collection(applyAll(state, declared), player, action) : []),
    ...(endsRound(state) ? runningTotalEffects(state) : []),
    next,
  ])
}

/** The wars and answers that change before the income is counted. */
export function declarations(state: State, player: Player, action: EndTurn): Effect[] {
  const { wars = [], answers = [] } = action
  const rivals = wars.filter((war) => findById(state.players, war.with))
  const declared = withAnswersBelied(
    state,
    rivals.flatMap((war) => warEffects(state, player, war.with, war.atWar)),
  )
  const table = applyAll(state, declared)
  const changed = answers.filter(({ objective: id, answer }) => {
    const objective = findById(state.rules.objectives ?? [], id)
    return objective?.ask && objective.player === player.id && answer !== answerTo(table, objective)
  })
  return [
    ...declared,
    ...changed.map((each): Effect => ({ kind: 'objective-answered', rule: 'objectives', ...each })),
  ]
}

/** Convoy losses come out of what is collected, never out of the treasury. */
export function convoyLossOf(state: State, income: number, { convoyLoss = 0 }: EndTurn): number {
  return state.rules.board ? Math.min(convoyLoss, income) : 0
}

function collection(state: State, player: Player, action: EndTurn): Effect[] {
  const income = incomeOf(state, player)
  const base = income.fromPlaces + income.adjustment
  const convoyLoss = convoyLossOf(state, income.total, action)
  const lost = lapsing(state.rules, player)
  const rule = 'objectives'
  return [
    ...(lost > 0 ? [payment(player, lost, 'lapsed', 'income')] : []),
    (base < 0 ? payment : receipt)(player, Math.abs(base), 'income', 'income'),
    ...income.objectives
      .filter(({ amount }) => amount > 0)
      .flatMap(({ objective: { id, reward }, amount }): Effect[] => {
        const paid = { ...receipt(player, amount, 'objective', rule), objective: id }
        return reward === 'once'
          ? [paid, { kind: 'objective-claimed', rule, objective: id }]
          : [paid]
      }),
    ...(convoyLoss > 0 ? [payment(player, convoyLoss, 'convoy', 'convoys')] : []),
  ]
}
