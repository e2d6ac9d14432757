import * as v from 'valibot'
import { applyAll } from '../model/apply'
import type { Decision } from '../model/decision'
import { LIMITS } from '../model/limits'
import type { State } from '../model/state'
import { IdSchema, type Id } from '../model/values'
import { capture, type CaptureSchema } from './capture'

/** Captures that are confirmed together, and so are undone together. */
export const CaptureSeveralSchema = v.object({
  kind: v.literal('capture-several'),
  actor: IdSchema,
  places: v.pipe(v.array(IdSchema), v.maxLength(LIMITS.places)),
})
type CaptureSeveral = v.InferOutput<typeof CaptureSeveralSchema>
type AnyCapture = CaptureSeveral | v.InferOutput<typeof CaptureSchema>

/** Each is decided on the table that the last one left, so that no money is looted twice. */
export function captureSeveral(state: State, { actor, places }: CaptureSeveral): Decision {
  let table = state
  const each = places.map((place) => {
    const decision = capture(table, { kind: 'capture', actor, place })
    table = applyAll(table, decision.effects)
    return decision
  })
  return {
    objections: each.flatMap(({ objections }) => objections),
    effects: each.flatMap(({ effects }) => effects),
  }
}

export function actionForCaptures(actor: Id, places: readonly Id[]): AnyCapture {
  const [place, ...others] = places
  return place && others.length === 0
    ? { kind: 'capture', actor, place }
    : { kind: 'capture-several', actor, places: [...places] }
}

export function placesCaptured(action: AnyCapture): Id[] {
  return action.kind === 'capture' ? [action.place] : action.places
}
