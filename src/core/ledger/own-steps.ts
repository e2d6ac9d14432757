import type { Id } from '../model/values'
import type { Correction } from './correction'
import { courseUpTo, playedInOrder, type Course } from './course'
import type { Entry } from './entry'
import type { Ledger } from './ledger'
import { fromTop } from './stack'
import { turnNameOf } from './tap'
import type { Action } from '../actions/action'

/** The course up to the latest standing step that a phone recorded. */
export function latestStepBy({ done, course }: Ledger, device: Id): Course {
  for (const { entry } of fromTop(done)) {
    const found =
      entry.kind === 'act' && entry.device === device && courseUpTo(course, entry.step.id)
    if (found) return found
  }
  return null
}

/** Puts an action last in a turn that has ended, just before the step that ended it. */
export function insertionInto(
  ledger: Ledger,
  turn: string,
  action: Action,
): Correction | undefined {
  let last: Id | undefined
  for (const { step, before, after } of playedInOrder(ledger.opening, ledger.course))
    if (turnNameOf(before) === turn && turnNameOf(after) !== turn) last = step.id
  return last === undefined ? undefined : { kind: 'insert', step: last, action }
}

export function isStrikeOf(entry: Entry, step: Id): boolean {
  return entry.kind === 'correct' && entry.subject === step && entry.strike.includes(step)
}
