import * as v from 'valibot'
import { accepted, voided, type Decision } from '../model/decision'
import type { State } from '../model/state'
import { resultOf } from '../readings/score-sheet'

export const FinishSchema = v.object({ kind: v.literal('finish') })
export const ReopenSchema = v.object({ kind: v.literal('reopen') })

export function finish(state: State): Decision {
  if (!state.limitAgreed) return voided('limit-unagreed', 'point-limit')
  return accepted([{ kind: 'finished', rule: 'ending', result: resultOf(state) }])
}

export function reopen(state: State): Decision {
  return accepted(state.result ? [{ kind: 'reopened', rule: 'ending' }] : [])
}
