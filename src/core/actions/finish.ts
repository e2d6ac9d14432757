import * as v from 'valibot'
import { accepted, malformed, voided, type Decision } from '../model/decision'
import { sidesOf, type State } from '../model/state'
import { IdSchema } from '../model/values'
import { resultOf } from '../queries/score-sheet'

export const FinishSchema = v.object({
  kind: v.literal('finish'),
  concededTo: v.optional(IdSchema),
})
export const ReopenSchema = v.object({ kind: v.literal('reopen') })

export function finish(
  state: State,
  { concededTo: side }: v.InferOutput<typeof FinishSchema>,
): Decision {
  if (!state.limitAgreed) return voided('limit-unagreed', 'point-limit')
  if (side && !sidesOf(state).includes(side)) return malformed()
  return accepted([{ kind: 'finished', rule: 'ending', result: resultOf(state, side) }])
}

export function reopen(state: State): Decision {
  return accepted(state.result ? [{ kind: 'reopened', rule: 'ending' }] : [])
}
