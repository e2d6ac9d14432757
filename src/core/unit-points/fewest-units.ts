import { sum } from '../model/lists'
import type { Loss } from '../model/vocabulary'

/** One thing that could still happen to a unit, and the points that it would add. */
export interface Blow<Target> {
  target: Target
  to: Loss
  gain: number
}

/**
 * The fewest blows, at most one to a target, whose gains are `enough`; undefined if none are. More
 * must never be less than enough. The greatest gains give the count, and then each is swapped for
 * the smallest that still does, so that nobody is told to finish what need only be halved.
 */
export function fewestBlows<Target>(
  blows: readonly Blow<Target>[],
  enough: (gain: number) => boolean,
): Blow<Target>[] | undefined {
  const rising = blows
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => a.gain - b.gain || Number(a.to !== 'half') - Number(b.to !== 'half'))
  const chosen = greatestFirst(rising, enough)
  if (!chosen) return undefined

  const taken = new Set(chosen.map(({ target }) => target))
  let total = sum(chosen, ({ gain }) => gain)
  const eased = chosen.map((blow) => {
    const others = total - blow.gain
    taken.delete(blow.target)
    const start = leastWhere(rising.length, (index) => enough(others + (rising[index]?.gain ?? 0)))
    const lighter = rising.find(({ target }, index) => index >= start && !taken.has(target)) ?? blow
    taken.add(lighter.target)
    total = others + lighter.gain
    return lighter
  })
  return eased.sort((a, b) => b.gain - a.gain)
}

function greatestFirst<Target>(
  rising: readonly Blow<Target>[],
  enough: (gain: number) => boolean,
): Blow<Target>[] | undefined {
  const chosen = new Map<Target, Blow<Target>>()
  let total = 0
  for (const blow of [...rising].reverse()) {
    if (enough(total)) break
    if (chosen.has(blow.target)) continue
    chosen.set(blow.target, blow)
    total += blow.gain
  }
  return enough(total) ? [...chosen.values()] : undefined
}

/** The least whole number below `limit` that passes, or else `limit`. All above it must pass too. */
export function leastWhere(limit: number, passes: (value: number) => boolean): number {
  let [low, high] = [0, limit]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (passes(middle)) high = middle
    else low = middle + 1
  }
  return low
}
