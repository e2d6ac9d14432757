<script setup lang="ts">
import { ListPlus } from '@lucide/vue'
import { useSessionStorage } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { verdictOf, withPointLimit } from '@/core/unit-points/verdict'
import { useLastPointLimit } from '@/stores/last-point-limit'
import { showRulesOf } from '@/stores/rules-in-view'
import { t } from '@/text/i18n'
import NumberField from '@/ui/fields/NumberField.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import type { Contender } from '@/widgets/score/contenders'
import VerdictGauge from '@/widgets/score/VerdictGauge.vue'
import VerdictMargin from '@/widgets/score/VerdictMargin.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'

const SIDES = ['blue', 'red'] as const

/** More than the largest armies that the app takes can score. */
const MOST_POINTS = 999_999_999

const totals = useSessionStorage<Record<(typeof SIDES)[number], number | null>>(
  'adjutant.verdict',
  {
    blue: 0,
    red: 0,
  },
)
const lastLimit = useLastPointLimit()
const limit = ref<number | null>(lastLimit.value)
watch(limit, (typed) => typed && (lastLimit.value = typed), { flush: 'sync' })

const shownRules = computed(() => withPointLimit(UNIT_POINTS, limit.value ?? lastLimit.value))
showRulesOf(() => ({ rules: shownRules.value, setup: UNIT_POINTS_SETUP }))

const outcome = computed(() => {
  const { blue, red } = totals.value
  const rules = shownRules.value.unitPoints
  if (blue === null || red === null || limit.value === null || !rules) return undefined
  const [left, right] = [contender('blue', blue), contender('red', red)]
  return { left, right, rules, verdict: verdictOf(rules, [left, right]) }
})

function contender(colour: (typeof SIDES)[number], total: number): Contender {
  const name = t(`names.${colour}`)
  return { side: colour, name, words: { side: name, count: 1 }, colour, total }
}
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.verdict')" rule="verdict">
      <template #subtitle>
        <p class="small">{{ t('calculator.subtitle') }}</p></template
      >
    </ScreenHeader>
    <main class="body">
      <section class="lid lower verdict">
        <template v-if="outcome">
          <VerdictGauge
            :left="outcome.left"
            :right="outcome.right"
            :verdict="outcome.verdict"
            tells="settled"
          />
          <VerdictMargin v-bind="outcome" />
        </template>
        <p v-else class="waiting">{{ t('calculator.waiting') }}</p>
      </section>
      <div class="pair">
        <NumberField
          v-for="side in SIDES"
          :key="side"
          v-model="totals[side]"
          :label="t('calculator.total', { side: t(`names.${side}`) })"
          :hint="Number.isInteger(totals[side] ?? 0) ? undefined : t('calculator.half')"
          :min="-MOST_POINTS"
          :max="MOST_POINTS"
          fractions="any"
        />
      </div>
      <NumberField
        v-model="limit"
        :label="t('calculator.limit')"
        :hint="t('calculator.limitHint')"
        :min="1"
        :max="LIMITS.score"
      />
      <div class="card rows">
        <ListRow
          :icon="ListPlus"
          :title="t('quick.title')"
          :detail="t('calculator.quickScore')"
          to="/new/unit-points"
        />
      </div>
    </main>
  </div>
</template>

<style scoped>
/* It keeps its height, so that typing never moves the fields. */
.verdict {
  display: grid;
  align-content: center;
  gap: 8px;
  min-height: 10.5rem;
  margin: -8px calc(-1 * var(--margin)) 4px;
  padding: 8px var(--gutter) 12px;
}

.waiting {
  text-align: center;
}
</style>
