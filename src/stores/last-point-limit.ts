import { useLocalStorage } from '@vueuse/core'
import * as v from 'valibot'
import { computed, type Ref, type WritableComputedRef } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { whole } from '@/core/model/values'
import { UNIT_POINTS } from '@/core/rulesets/unit-points/standard'

function useStoredLimit(): Ref<number> {
  return useLocalStorage<number>('adjutant.last-limit', 0, { writeDefaults: false })
}

/** Undefined until a limit has been used on this phone. */
export function rememberedLimit(): number | undefined {
  const { value } = useStoredLimit()
  return v.is(whole(1, LIMITS.score), value) ? value : undefined
}

/** The point limit of the last battle or verdict on this phone. */
export function useLastPointLimit(): WritableComputedRef<number> {
  const usual = UNIT_POINTS.unitPoints.pointLimit
  const stored = useStoredLimit()
  return computed({
    get: () => v.parse(v.fallback(whole(1, LIMITS.score), usual), stored.value),
    set: (limit) => (stored.value = limit),
  })
}
