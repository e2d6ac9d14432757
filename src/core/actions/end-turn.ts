import * as v from 'valibot'
import { incomeOf } from '../economy/income'
import { answerTo } from '../economy/questions'
import { lapsing, payment, receipt } from '../economy/treasury'
import { isPastLastRound } from '../endings/endings'
import { applyAll } from '../model/apply'
import { accepted, malformed, voided, type Decision } from '../model/decision'
import type { Effect } from '../model/effect'
import { LIMITS } from '../model/limits'
import { findById, sum } from '../model/lists'
import { economiesOf, isSamePower } from '../model/powers'
import type { Player, State } from '../model/state'
import { DIE_FACES, IdSchema, whole, type Id } from '../model/values'
import { hasLostCapital } from '../powers/capitals'
import { bondDiceOf } from '../powers/technologies'
import { runningTotalEffects } from '../queries/races'
import { endsRound, nextTurn } from '../turns/turn-order'
import { warChangeEffects, WarChangesSchema } from './set-wars'

const takings = {
  convoyLoss: v.optional(whole(0, LIMITS.amount)),
  /** The economy's share of what the power rolled for its war bonds. */
  bonds: v.optional(whole(0, LIMITS.count)),
}

/** Whatever is left out stays as it was. */
export const EndTurnSchema = v.object({
  kind: v.literal('end-turn'),
  actor: IdSchema,
  wars: v.optional(WarChangesSchema),
  answers: v.optional(v.array(v.object({ objective: IdSchema, answer: v.boolean() }))),
  ...takings,
  /** The same for the power's other economies. */
  partners: v.optional(v.array(v.object({ player: IdSchema, ...takings }))),
})
export type EndTurn = v.InferOutput<typeof EndTurnSchema>

export function endTurn(state: State, action: EndTurn): Decision {
  const player = findById(state.players, action.actor)
  const next = nextTurn(state)
  if (!player || !next) return malformed()
  if (state.turn.player !== player.id) return voided('out-of-turn', 'turn')
  if (isPastLastRound(state)) return voided('past-last-round', 'ending')
  const economies = economiesOf(state, player)
  const bonds = sum(economies, (economy) => takingsOf(action, economy.id).bonds)
  const declared = declarations(state, player, action)
  const table = applyAll(state, declared)
  const mostBonds = bondDiceOf(state, player.id) * DIE_FACES
  if (mostBonds > 0 && bonds > mostBonds) return malformed()
  return accepted([
    ...declared,
    ...(state.rules.treasury
      ? economies.flatMap((economy) => collection(table, economy, action))
      : []),
    ...(endsRound(state) ? runningTotalEffects(state) : []),
    next,
  ])
}

/** The wars and answers that change before the income is counted. */
export function declarations(state: State, player: Player, action: EndTurn): Effect[] {
  const { wars = [], answers = [] } = action
  const declared = warChangeEffects(state, player, wars)
  const table = applyAll(state, declared)
  const changed = answers.filter(({ objective: id, answer }) => {
    const objective = findById(state.rules.objectives ?? [], id)
    return (
      objective?.ask &&
      isSamePower(state, objective.player, player.id) &&
      answer !== answerTo(table, objective)
    )
  })
  return [
    ...declared,
    ...changed.map((each): Effect => ({ kind: 'objective-answered', rule: 'objectives', ...each })),
  ]
}

export function takingsOf(action: EndTurn, economy: Id): { convoyLoss: number; bonds: number } {
  const own =
    economy === action.actor ? action : action.partners?.find(({ player }) => player === economy)
  return { convoyLoss: own?.convoyLoss ?? 0, bonds: own?.bonds ?? 0 }
}

/** What an economy gets besides its income. Convoy losses come out of that, never out of the treasury. */
export function extrasOf(
  state: State,
  player: Player,
  action: EndTurn,
): ReturnType<typeof takingsOf> {
  const { convoyLoss, bonds } = takingsOf(action, player.id)
  const hasBonds = bondDiceOf(state, player.id) > 0 && !hasLostCapital(state, player)
  return {
    convoyLoss: state.rules.convoys ? Math.min(convoyLoss, incomeOf(state, player).total) : 0,
    bonds: hasBonds ? bonds : 0,
  }
}

function collection(state: State, player: Player, action: EndTurn): Effect[] {
  const income = incomeOf(state, player)
  const base = income.fromPlaces + income.adjustment
  const { convoyLoss, bonds } = extrasOf(state, player, action)
  const lost = lapsing(state.rules, player)
  const rule = 'objectives'
  return [
    ...(lost > 0 ? [payment(player, lost, 'lapsed', 'income')] : []),
    (base < 0 ? payment : receipt)(
      player,
      Math.abs(base),
      'income',
      hasLostCapital(state, player) ? 'capitals' : 'income',
    ),
    ...income.objectives
      .filter(({ amount }) => amount > 0)
      .flatMap(({ objective: { id, reward }, amount }): Effect[] => {
        const paid = { ...receipt(player, amount, 'objective', rule), objective: id }
        return reward === 'once'
          ? [paid, { kind: 'objective-claimed', rule, objective: id }]
          : [paid]
      }),
    ...(bonds > 0 ? [receipt(player, bonds, 'bonds', 'research')] : []),
    ...(convoyLoss > 0 ? [payment(player, convoyLoss, 'convoy', 'convoys')] : []),
  ]
}
