import { splitCourse, withStep, type Course, type CourseStep } from './course'
import type { CorrectEntry } from './entry'

/**
 * What it takes to put a corrected course back. It holds only the steps that changed: the old course
 * would hold every later step, for each correction.
 */
export interface Reversal {
  /** How many of the first steps the correction left alone. Positions count from there. */
  untouched: number
  added: ReadonlySet<number>
  displaced: ReadonlyMap<number, CourseStep>
}

/** Like all replay it decides nothing: the entry has every step that changed. */
export function corrected(
  course: Course,
  { at, subject, strike, replace, insert }: CorrectEntry,
): { course: Course; reversal: Reversal } {
  const struck = new Set(strike)
  const replacements = new Map(replace.map((step) => [step.id, step]))
  const unfound = new Set([...struck, ...replacements.keys(), ...(insert ? [insert.before] : [])])
  let first = course
  for (; first && unfound.size > 0; first = first.rest) unfound.delete(first.top.step.id)
  const untouched = first?.size ?? 0

  const added = new Set<number>()
  const displaced = new Map<number, CourseStep>()
  const steps: CourseStep[] = []
  const add = (step: CourseStep): void => void added.add(steps.push(step) - 1)
  for (const [position, old] of splitCourse(course, untouched)[1].entries()) {
    const { id } = old.step
    const step = replacements.get(id)
    if (insert?.before === id) add({ step: insert.step, at, amended: 'inserted' })
    if (struck.has(id) || step) displaced.set(position, old)
    else steps.push(old)
    if (step && !struck.has(id))
      add({ step, at: old.at, amended: id === subject ? 'edited' : old.amended })
  }
  return { course: withSteps(first, steps), reversal: { untouched, added, displaced } }
}

export function uncorrected(course: Course, { untouched, added, displaced }: Reversal): Course {
  const [first, later] = splitCourse(course, untouched)
  const kept = later.filter((_, position) => !added.has(position)).reverse()
  const steps = Array.from(
    { length: kept.length + displaced.size },
    (_, position) => displaced.get(position) ?? kept.pop() ?? [],
  )
  return withSteps(first, steps.flat())
}

function withSteps(course: Course, steps: readonly CourseStep[]): Course {
  return steps.reduce<Course>((last, step) => withStep(last, step), course)
}
