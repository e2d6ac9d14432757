import { applyAll } from '../model/apply'
import { openingState } from '../model/opening-state'
import type { State } from '../model/state'
import type { Id } from '../model/values'
import { corrected, uncorrected, type Reversal } from './corrected-course'
import { stateAfter, withStep, type Course } from './course'
import type { Entry, UndoableEntry } from './entry'
import type { Game } from './game'
import { fromTop, push, type Stack } from './stack'

/** What one undo takes back: an action, or a whole correction. */
interface Undoable {
  entry: UndoableEntry
  reversal?: Reversal
}

export interface Ledger {
  game: Game
  opening: State
  state: State
  course: Course
  done: Stack<Undoable>
  undone: Stack<{ entry: UndoableEntry }>
  /** Everything that was ever recorded, so that a game can be exported from memory. */
  entries: Stack<Entry>
}

/** An action or a correction, with the course on either side of it. */
export interface Change {
  entry: UndoableEntry
  before: Course
  after: Course
}

/** After an undo or a correction the table is worked out only once the entries have all been played. */
type Progress = Pick<Ledger, 'course' | 'done' | 'undone'> & { state?: State }

export function headOf({ entries }: Ledger): Id | null {
  return entries?.top.id ?? null
}

export function lengthOf({ entries }: Ledger): number {
  return entries?.size ?? 0
}

export function entriesOf({ entries }: Ledger): Entry[] {
  return [...fromTop(entries)].reverse()
}

/** A ledger with no history, which begins at that table. */
export function ledgerFrom(game: Game, opening: State): Ledger {
  return { game, opening, state: opening, course: null, done: null, undone: null, entries: null }
}

export function replay(game: Game, entries: readonly Entry[]): Ledger {
  return extend(ledgerFrom(game, openingState(game.rules, game.setup)), entries)
}

export function extend(ledger: Ledger, entries: readonly Entry[]): Ledger {
  if (entries.length === 0) return ledger
  const { course, done, undone, state } = entries.reduce<Progress>(play, ledger)
  return {
    ...ledger,
    course,
    done,
    undone,
    state: state ?? stateAfter(ledger.opening, course),
    entries: entries.reduce((all, entry) => push(all, entry), ledger.entries),
  }
}

/** The game as it stood then, with nothing to undo. */
export function ledgerAt(ledger: Ledger, course: Course): Ledger {
  return { ...ledger, course, state: stateAfter(ledger.opening, course), done: null, undone: null }
}

/** What undo after undo would take back. */
export function* changesDone(ledger: Ledger): Generator<Change> {
  let after = ledger.course
  for (const undoable of fromTop(ledger.done)) {
    const before = takenBack(after, undoable)
    yield { entry: undoable.entry, before, after }
    after = before
  }
}

/** What redo after redo would bring back. */
export function* changesUndone(ledger: Ledger): Generator<Change> {
  let before = ledger.course
  for (const { entry } of fromTop(ledger.undone)) {
    const after = carriedOut({ course: before, done: null, undone: null }, entry).course
    yield { entry, before, after }
    before = after
  }
}

function takenBack(course: Course, { reversal }: Undoable): Course {
  return reversal ? uncorrected(course, reversal) : (course?.rest ?? null)
}

function carriedOut({ course, done, undone, state }: Progress, entry: UndoableEntry): Progress {
  if (entry.kind === 'correct') {
    const result = corrected(course, entry)
    return { course: result.course, done: push(done, { entry, reversal: result.reversal }), undone }
  }
  const after = state && applyAll(state, entry.step.effects)
  return {
    course: withStep(course, entry, after),
    done: push(done, { entry }),
    undone,
    state: after,
  }
}

/** An undo or redo whose target is not on top does nothing. */
function play(last: Progress, entry: Entry): Progress {
  const { course, done, undone } = last
  switch (entry.kind) {
    case 'act':
    case 'correct':
      return { ...carriedOut(last, entry), undone: null }
    case 'undo':
      if (done?.top.entry.id !== entry.target) return last
      return {
        course: takenBack(course, done.top),
        done: done.rest,
        undone: push(undone, done.top),
      }
    case 'redo':
      if (undone?.top.entry.id !== entry.target) return last
      return { ...carriedOut(last, undone.top.entry), undone: undone.rest }
    case 'secret':
      return last
  }
}
