import * as v from 'valibot'
import { ActionSchema, type Action } from '../actions/action'
import { decide } from '../actions/decide'
import { applyAll } from '../model/apply'
import type { Objection } from '../model/decision'
import { sameData } from '../model/plain-data'
import { tallied, type State } from '../model/state'
import { IdSchema, type Id } from '../model/values'
import { courseUpTo, lastPlayed, playedInOrder, type Played } from './course'
import type { CorrectEntry, Step } from './entry'
import { inPlaceOf } from './in-place-of'
import type { Ledger } from './ledger'
import { recordedAsMoves, restated } from './restated'

/** What the players want put right. An insertion goes before `step`. */
export const CorrectionSchema = v.variant('kind', [
  v.object({ kind: v.literal('strike'), step: IdSchema }),
  v.object({ kind: v.picklist(['edit', 'insert']), step: IdSchema, action: ActionSchema }),
])
export type Correction = v.InferOutput<typeof CorrectionSchema>

/** One step that comes out differently. Without `now` it is gone; without `was` it is new. */
export interface Revision {
  was?: Played
  now?: Played
  /** Those that it did not meet the first time, or that cost it a part, and the table that they are about. */
  objections: Objection[]
  table: State
}

export interface Plan {
  /** The first is what the players asked for, and the others follow from it. */
  revisions: [Revision, ...Revision[]]
  state: State
}

/** `known` are the objections that the players have already overruled. */
function redecided(
  table: State,
  id: Id,
  action: Action,
  was?: Played,
  known: Step['waived'] = [],
): Revision {
  const { objections, effects } = decide(table, action)
  const isVoid = objections.some(({ waivable }) => !waivable)
  const step: Step = {
    id,
    action,
    effects,
    waived: [...new Set(objections.map(({ code }) => code))],
  }
  return {
    was,
    now: isVoid
      ? undefined
      : { step, at: was?.at ?? 0, before: table, after: applyAll(table, effects) },
    objections: objections.filter(({ code, waivable }) => !waivable || !known.includes(code)),
    table,
  }
}

function edited(was: Played, wanted: Action): Revision {
  const { id, action: old, waived } = was.step
  const action = inPlaceOf(old, wanted)
  return redecided(was.before, id, action, was, sameData(old, action) ? waived : [])
}

/** A step may come out differently only because a rule has been mended since. Then it stays as it was. */
function isUnaffected({ step, before }: Played, action: Action, table: State): boolean {
  const outcome = (state: State): unknown => {
    const { objections, effects } = decide(state, action)
    return [objections.map(({ code }) => code), effects]
  }
  return sameData(action, step.action) && sameData(outcome(before), outcome(table))
}

function carried(table: State, was: Played, wasMove: boolean): Revision {
  const { action, dropped } = restated(was, table, wasMove)
  const revision = redecided(table, was.step.id, action, was, was.step.waived)
  if (!sameData(revision.now?.step, was.step) && isUnaffected(was, action, table))
    return {
      ...revision,
      objections: [],
      now: { ...was, before: table, after: applyAll(table, was.step.effects) },
    }
  const others = revision.objections.filter(({ code }) => !dropped.length || code !== 'no-change')
  return { ...revision, objections: [...dropped, ...others] }
}

/** Decides every later action again. Undefined if the step is not in the game, or nothing changes. */
export function planCorrection(
  ledger: Ledger,
  correction: Correction,
  newId: Id,
): Plan | undefined {
  const found = courseUpTo(ledger.course, correction.step)
  if (!found) return undefined
  const was = lastPlayed(ledger.opening, found)

  const asked: Revision =
    correction.kind === 'strike'
      ? { was, objections: [], table: was.before }
      : correction.kind === 'edit'
        ? edited(was, correction.action)
        : redecided(was.before, newId, correction.action)
  if (correction.kind !== 'strike' && !asked.now) return undefined

  const revisions: Plan['revisions'] = [asked]
  let state = asked.now?.after ?? was.before
  const moves = recordedAsMoves(ledger)
  const settled = found.size - Number(correction.kind === 'insert')
  for (const played of playedInOrder(ledger.opening, ledger.course, settled)) {
    const revision = carried(state, played, !played.amended && moves.has(played.step.id))
    state = revision.now?.after ?? state
    if (!sameData(revision.now?.step, played.step) || recounts(revision)) revisions.push(revision)
  }
  const isSame = revisions.length === 1 && sameData(asked.now?.step, was.step)
  return isSame ? undefined : { revisions, state }
}

/** What the players must have seen: each new objection, and so each step that is dropped. */
export function warningsIn({ revisions }: Plan): string[] {
  return revisions.flatMap(({ was, objections }) =>
    objections.map(({ code }) => `${was?.step.id ?? ''} ${code}`),
  )
}

/** A number that was set by hand comes out the same as before, whatever is corrected ahead of it. */
export function isSwallowing(revision: Revision): boolean {
  const kind = revision.was?.step.action.kind
  return kind === 'set-number' || kind === 'edit-place' || recounts(revision)
}

/** A count of blocks has the same effects whatever it replaces, so they do not show the difference. */
function recounts({ was, table }: Revision): boolean {
  const action = was?.step.action
  if (!was || action?.kind !== 'count-blocks') return false
  return action.counts
    .map((count) => ({ ...count, loss: action.loss }))
    .some((key) => tallied(was.before, key) !== tallied(table, key))
}

export function changesIn(
  { revisions }: Plan,
  correction: Correction,
): Pick<CorrectEntry, 'subject' | 'strike' | 'replace' | 'insert'> {
  const [{ was, now }] = revisions
  return {
    subject: (now ?? was)?.step.id ?? correction.step,
    strike: revisions.flatMap((each) => (each.was && !each.now ? each.was.step.id : [])),
    replace: revisions.flatMap((each) => (each.was && each.now ? each.now.step : [])),
    ...(!was && now && { insert: { before: correction.step, step: now.step } }),
  }
}
