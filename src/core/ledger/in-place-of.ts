import type { Action } from '../actions/action'
import type { ListedUnit } from '../model/army'
import { sameData } from '../model/plain-data'

/** From the surest sign that two units are the same to the weakest. */
const LIKENESSES: ((unit: ListedUnit) => unknown)[] = [
  (unit) => unit,
  ({ name }) => name,
  ({ cost, models }) => [cost, models],
]

/**
 * The action that is recorded for an edit. Later entries name a list's units by number, so each unit
 * of an edited list keeps the number that it had, wherever it now stands.
 */
export function inPlaceOf(old: Action, edited: Action): Action {
  if (old.kind !== 'field-army' || edited.kind !== 'field-army' || old.army !== edited.army)
    return edited
  const unmatched = old.list.units.map((unit, at) => ({ unit, number: old.numbers?.[at] ?? at }))
  let unused = Math.max(-1, ...unmatched.map(({ number }) => number)) + 1
  const kept = new Map<number, number>()
  for (const likeness of LIKENESSES)
    for (const [at, unit] of edited.list.units.entries()) {
      const twin = kept.has(at)
        ? -1
        : unmatched.findIndex((each) => sameData(likeness(each.unit), likeness(unit)))
      for (const { number } of twin < 0 ? [] : unmatched.splice(twin, 1)) kept.set(at, number)
    }
  const numbers = edited.list.units.map((_, at) => kept.get(at) ?? unused++)
  return { ...edited, numbers: numbers.every((number, at) => number === at) ? undefined : numbers }
}
