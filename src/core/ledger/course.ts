import { applyAll } from '../model/apply'
import type { State } from '../model/state'
import type { Id } from '../model/values'
import type { Step } from './entry'

export interface CourseStep {
  step: Step
  at: number
  amended?: 'edited' | 'inserted'
}

/** A step with the table on either side of it. */
export interface Played extends CourseStep {
  before: State
  after: State
}

/** The steps that stand, as corrected: a stack in which only a few steps keep their table. */
export type Course = {
  top: CourseStep
  rest: Course
  size: number
  /** The table after `top`. It is filled in when it is first worked out. */
  checkpoint: State | undefined
} | null

/** No table is more than this many steps of replay away from a checkpoint. */
const CHECKPOINT_EVERY = 32

export function withStep(course: Course, top: CourseStep, after?: State): NonNullable<Course> {
  const size = (course?.size ?? 0) + 1
  return { top, rest: course, size, checkpoint: size % CHECKPOINT_EVERY ? undefined : after }
}

/** The steps since the last checkpoint, oldest first, and the table that they start from. */
function sinceCheckpoint(opening: State, course: Course): [State, NonNullable<Course>[]] {
  const nodes: NonNullable<Course>[] = []
  let node = course
  for (; node && !node.checkpoint; node = node.rest) nodes.push(node)
  return [node?.checkpoint ?? opening, nodes.reverse()]
}

export function stateAfter(opening: State, course: Course): State {
  const [start, nodes] = sinceCheckpoint(opening, course)
  return nodes.reduce((before, node) => {
    const after = applyAll(before, node.top.step.effects)
    if (node.size % CHECKPOINT_EVERY === 0) node.checkpoint = after
    return after
  }, start)
}

function played({ step, at, amended }: CourseStep, before: State): Played {
  return { step, at, amended, before, after: applyAll(before, step.effects) }
}

export function lastPlayed(opening: State, course: NonNullable<Course>): Played {
  return played(course.top, stateAfter(opening, course.rest))
}

/** The course without its steps above `size`, and those steps, oldest first. */
export function splitCourse(course: Course, size: number): [Course, CourseStep[]] {
  const later: CourseStep[] = []
  let node = course
  for (; node && node.size > size; node = node.rest) later.push(node.top)
  return [node, later.reverse()]
}

/** Each step after the first `skipped`, oldest first. */
export function* playedInOrder(opening: State, course: Course, skipped = 0): Generator<Played> {
  const [earlier, later] = splitCourse(course, skipped)
  let table = stateAfter(opening, earlier)
  for (const step of later) {
    const next = played(step, table)
    table = next.after
    yield next
  }
}

/** It replays one stretch between checkpoints at a time, and only as far back as it is read. */
export function* playedFromNewest(opening: State, course: Course): Generator<Played> {
  for (let node = course; node;) {
    const start = node.size - 1 - ((node.size - 1) % CHECKPOINT_EVERY)
    yield* [...playedInOrder(opening, node, start)].reverse()
    node = splitCourse(node, start)[0]
  }
}

/** The course up to and including a step. Null if there is no such step. */
export function courseUpTo(course: Course, step: Id): Course {
  let node = course
  while (node && node.top.step.id !== step) node = node.rest
  return node
}
