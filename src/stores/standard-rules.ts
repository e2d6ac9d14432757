import { computedAsync } from '@vueuse/core'
import { computed, type ComputedRef, type Ref } from 'vue'
import { differences, type Difference, type Table } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import { standardOf } from '@/core/rulesets/catalogue'
import { RULESET_IDS } from '@/core/rulesets/manifests'

export interface Compared {
  /** Undefined until it has loaded. */
  standard: Ref<Ruleset | undefined>
  differing: ComputedRef<Difference[]>
  /** Those that are not merely one scenario's target, length or budget. */
  houseRules: ComputedRef<Difference[]>
}

/** These rules beside the standard ones of their ruleset. */
export function useStandard(source: () => { rules: Ruleset; table: Table } | undefined): Compared {
  const id = computed(() => source()?.rules.id)
  const standard = computedAsync(async () =>
    id.value && RULESET_IDS.includes(id.value) ? (await standardOf(id.value)).rules : undefined,
  )
  const differing = computed(() => {
    const now = source()
    return now && standard.value?.id === now.rules.id
      ? differences(standard.value, now.rules, now.table)
      : []
  })
  const houseRules = computed(() => differing.value.filter(({ setting }) => !setting.isTerm))
  return { standard, differing, houseRules }
}
