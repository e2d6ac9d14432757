import { applyAll, openingState } from '../model/apply'
import { findById } from '../model/lists'
import type { State } from '../model/state'
import type { Id } from '../model/values'
import type { CorrectEntry, Entry, Step, UndoableEntry } from './entry'
import type { Game } from './game'
import { fromTop, push, type Stack } from './stack'

/** A step with the table on either side of it. The states share all that did not change. */
export interface Played {
  step: Step
  at: number
  amended?: 'edited' | 'inserted'
  before: State
  after: State
}

/** The steps that stand, as corrected. */
export type Course = Stack<Played>

/** What one undo takes back: an action, or a whole correction. */
export interface Undoable {
  entry: UndoableEntry
  before: Course
  after: Course
}

export interface Ledger {
  game: Game
  opening: State
  state: State
  course: Course
  done: Stack<Undoable>
  undone: Stack<Undoable>
  /** Everything that was ever recorded, so that a game can be exported from memory. */
  entries: Stack<Entry>
}

export function headOf({ entries }: Ledger): Id | null {
  return entries?.top.id ?? null
}

export function lengthOf({ entries }: Ledger): number {
  return entries?.size ?? 0
}

export function entriesOf({ entries }: Ledger): Entry[] {
  return [...fromTop(entries)].reverse()
}

export function replay(game: Game, entries: readonly Entry[]): Ledger {
  const opening = openingState(game.rules, game.setup)
  return extend(
    { game, opening, state: opening, course: null, done: null, undone: null, entries: null },
    entries,
  )
}

export function extend(ledger: Ledger, entries: readonly Entry[]): Ledger {
  return entries.reduce((last, entry) => {
    const next = { ...last, ...play(last, entry), entries: push(last.entries, entry) }
    return { ...next, state: stateAfter(next, next.course) }
  }, ledger)
}

function stateAfter({ opening }: Ledger, course: Course): State {
  return course?.top.after ?? opening
}

/** The course up to and including a step. Null if there is no such step. */
export function courseUpTo(course: Course, step: Id): Course {
  let node = course
  while (node && node.top.step.id !== step) node = node.rest
  return node
}

/** The game as it stood then, with nothing to undo. */
export function ledgerAt(ledger: Ledger, course: Course): Ledger {
  return { ...ledger, course, state: stateAfter(ledger, course), done: null, undone: null }
}

function then(ledger: Ledger, course: Course, played: Omit<Played, 'before' | 'after'>): Course {
  const before = stateAfter(ledger, course)
  return push(course, { ...played, before, after: applyAll(before, played.step.effects) })
}

/** Like all replay it decides nothing: the entry has every step that changed. */
function corrected(ledger: Ledger, { at, subject, strike, replace, insert }: CorrectEntry): Course {
  const untouched = new Set([
    ...strike,
    ...replace.map(({ id }) => id),
    ...(insert ? [insert.before] : []),
  ])
  const later: Played[] = []
  let course = ledger.course
  for (; course && untouched.size > 0; course = course.rest) {
    untouched.delete(course.top.step.id)
    later.push(course.top)
  }
  for (const played of later.reverse()) {
    const { id } = played.step
    if (insert?.before === id)
      course = then(ledger, course, { step: insert.step, at, amended: 'inserted' })
    if (strike.includes(id)) continue
    const amended = id === subject ? 'edited' : played.amended
    course = then(ledger, course, {
      step: findById(replace, id) ?? played.step,
      at: played.at,
      amended,
    })
  }
  return course
}

/** An undo or redo whose target is not on top does nothing. */
function play(ledger: Ledger, entry: Entry): Partial<Ledger> {
  const { course, done, undone } = ledger
  switch (entry.kind) {
    case 'act':
    case 'correct': {
      const after =
        entry.kind === 'act'
          ? then(ledger, course, { step: entry.step, at: entry.at })
          : corrected(ledger, entry)
      return { course: after, done: push(done, { entry, before: course, after }), undone: null }
    }
    case 'undo':
      if (done?.top.entry.id !== entry.target) return {}
      return { course: done.top.before, done: done.rest, undone: push(undone, done.top) }
    case 'redo':
      if (undone?.top.entry.id !== entry.target) return {}
      return { course: undone.top.after, done: push(done, undone.top), undone: undone.rest }
  }
}
