import { useLocalStorage } from '@vueuse/core'
import * as v from 'valibot'
import { computed, type Ref, type WritableComputedRef } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { whole } from '@/core/model/values'
import { UNIT_POINTS } from '@/core/rulesets/unit-points/standard'

function useStoredLimit(): Ref<number> {
  return useLocalStorage<number>('adjutant.last-limit', 0, { writeDefaults: false })
}

function validLimit(stored: unknown): number | undefined {
  return v.is(whole(1, LIMITS.score), stored) ? stored : undefined
}

/** Undefined until a limit has been used on this phone. */
export function rememberedLimit(): number | undefined {
  return validLimit(useStoredLimit().value)
}

/** The point limit of the last battle or verdict on this phone. */
export function useLastPointLimit(): WritableComputedRef<number> {
  const usual = UNIT_POINTS.unitPoints.pointLimit
  const stored = useStoredLimit()
  return computed({
    get: () => validLimit(stored.value) ?? usual,
    set: (limit) => (stored.value = limit),
  })
}
