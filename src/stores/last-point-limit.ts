import { useLocalStorage } from '@vueuse/core'
import * as v from 'valibot'
import { computed, type WritableComputedRef } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { whole } from '@/core/model/values'
import { UNIT_POINTS } from '@/core/rulesets/unit-points/standard'

/** The point limit of the last battle or verdict on this phone. */
export function useLastPointLimit(): WritableComputedRef<number> {
  const usual = UNIT_POINTS.unitPoints.pointLimit
  const stored = useLocalStorage<number>('adjutant.last-limit', usual, { writeDefaults: false })
  return computed({
    get: () => v.parse(v.fallback(whole(1, LIMITS.score), usual), stored.value),
    set: (limit) => (stored.value = limit),
  })
}
