import * as v from 'valibot'
import { payment, spendingObjections } from '../economy/treasury'
import { malformed, objection, voided, type Decision } from '../model/decision'
import { LIMITS } from '../model/limits'
import { findById, sum } from '../model/lists'
import { economiesOf, powerOf } from '../model/powers'
import type { State } from '../model/state'
import { IdSchema, whole } from '../model/values'
import { confinementObjections } from '../production/levy'

export const ResearchActionSchema = v.object({
  kind: v.literal('research'),
  actor: IdSchema,
  dice: whole(1, LIMITS.count),
  /** What the power's other economies pay of the price. The first pays the rest. */
  partners: v.optional(v.array(v.object({ player: IdSchema, amount: whole(0, LIMITS.amount) }))),
  won: v.optional(IdSchema),
})

const rule = 'research'

export function research(
  state: State,
  action: v.InferOutput<typeof ResearchActionSchema>,
): Decision {
  const { actor, dice, partners = [], won } = action
  const rules = state.rules.research
  const player = findById(state.players, actor)
  if (!rules || !player || (won && !findById(rules.technologies, won))) return malformed()
  const power = powerOf(state, player)
  if (won && power.technologies?.includes(won)) return voided('exists', rule)

  const shares = economiesOf(state, power)
    .filter((payer) => payer !== power)
    .map((payer) => ({
      payer,
      amount: partners.find((each) => each.player === payer.id)?.amount ?? 0,
    }))
  const rest = dice * rules.dieCost - sum(shares, ({ amount }) => amount)
  if (rest < 0) return malformed()
  const bills = [{ payer: power, amount: rest }, ...shares].filter(({ amount }) => amount > 0)
  return {
    objections: [
      ...confinementObjections(state, power),
      ...(economiesOf(state, power).some(({ latestTurn }) => latestTurn.researched)
        ? [objection('researched', rule)]
        : []),
      ...bills.flatMap(({ payer, amount }) => spendingObjections(state, payer, amount)),
    ],
    effects: [
      ...bills.map(({ payer, amount }) => payment(payer, amount, 'research', rule)),
      ...(won ? [{ kind: 'technology', rule, player: power.id, technology: won } as const] : []),
    ],
  }
}
