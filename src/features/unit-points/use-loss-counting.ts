import { computed, inject, provide, shallowRef, type ComputedRef, type InjectionKey } from 'vue'
import { decide } from '@/core/actions/decide'
import type { CountLosses } from '@/core/actions/mark-unit'
import { applyAll } from '@/core/model/apply'
import type { Condition } from '@/core/model/army'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { findUnit } from '@/core/queries/armies'
import { conditionOf } from '@/core/unit-points/conditions'
import { useGameActions } from '@/stores/game-actions'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'

export type Count = (
  part: number | undefined,
  change: (now: Condition) => CountLosses['condition'],
) => void

export interface Counting {
  count: Count
  /** The unit with the changes that are not recorded yet. */
  counted: ComputedRef<ReturnType<typeof findUnit>>
  finish: () => void
}

const KEY: InjectionKey<Count> = Symbol('counting')

/**
 * Each change is worked out from the last one stored, so that quick taps on a stepper all count. In
 * the past they are gathered instead, and make one correction.
 */
export function provideCounting(unit: Id): Counting {
  const actions = useGameActions()
  const sheets = useSheets()
  const { state, isPast } = useGame()
  const edited = useEdited('count-losses')
  const gathered = shallowRef(edited?.unit === unit ? edited : undefined)
  const table = computed(() =>
    applyAll(state.value, gathered.value ? decide(state.value, gathered.value).effects : []),
  )

  const count: Count = (part, change) => {
    const actionOn = (now: State): CountLosses | undefined => {
      const found = findUnit(now, unit)
      const condition = found && conditionOf(found.unit, part)
      return condition && { kind: 'count-losses', unit, part, condition: change(condition) }
    }
    if (!isPast) return void actions.recordQuietly(actionOn)
    const earlier = gathered.value?.part === part ? gathered.value?.condition : undefined
    const action = actionOn(table.value)
    gathered.value = action && { ...action, condition: { ...earlier, ...action.condition } }
  }
  provide(KEY, count)

  return {
    count,
    counted: computed(() => gathered.value && findUnit(table.value, unit)),
    finish: () => void (gathered.value ? actions.record(gathered.value) : sheets.closeSheet()),
  }
}

export function useCounting(): Count {
  const count = inject(KEY)
  if (!count) throw new Error('This component belongs inside a unit’s sheet')
  return count
}
