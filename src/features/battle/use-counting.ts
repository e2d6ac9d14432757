import { useSession } from '@/app/session'
import type { Condition } from '@/core/model/army'
import type { Id } from '@/core/model/values'
import { findUnit } from '@/core/readings/armies'
import { conditionOf } from '@/core/unit-points/conditions'

export type Count = (
  part: number | undefined,
  change: (now: Condition) => Partial<Condition>,
) => void

/** Each change is worked out from the last one stored, so that quick taps on a stepper all count. */
export function useCounting(unit: Id): Count {
  const session = useSession()
  return (part, change) =>
    void session.recordQuietly((state) => {
      const found = findUnit(state, unit)
      const now = found && conditionOf(found.unit, part)
      return now && { kind: 'count-losses', unit, part, condition: { ...now, ...change(now) } }
    })
}
