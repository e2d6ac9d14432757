import * as v from 'valibot'
import { unpaidGrants } from '../economy/grants'
import { receipt } from '../economy/treasury'
import { accepted, voided, type Decision } from '../model/decision'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import { IdSchema } from '../model/values'

/** Says, in any turn, whether the war that earns a grant was unprovoked. */
export const AnswerGrantSchema = v.object({
  kind: v.literal('answer-grant'),
  objective: IdSchema,
  answer: v.boolean(),
})

const rule = 'wars'

export function answerGrant(
  state: State,
  { objective, answer }: v.InferOutput<typeof AnswerGrantSchema>,
): Decision {
  const grant = findById(unpaidGrants(state), objective)
  const player = findById(state.players, grant?.player)
  if (!grant || !player) return voided('no-change', rule)
  if (!answer)
    return accepted(
      findById(state.answers, objective)
        ? []
        : [{ kind: 'objective-answered', rule, objective, answer }],
    )
  return accepted([
    receipt(player, grant.amount, 'grant', rule),
    { kind: 'objective-claimed', rule, objective },
  ])
}
