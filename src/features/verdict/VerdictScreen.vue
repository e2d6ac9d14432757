<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { LIMITS } from '@/core/model/limits'
import { BLOCK_CAMPAIGN } from '@/core/rulesets/block-campaign'
import { verdictOf } from '@/core/unit-points/verdict'
import NumberField from '@/ui/NumberField.vue'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import VerdictGauge, { type Contender } from '@/ui/VerdictGauge.vue'

const SIDES = ['blue', 'red'] as const

const form = useSessionStorage<Record<'blue' | 'red' | 'limit', number | null>>(
  'adjutant.verdict',
  {
    blue: 0,
    red: 0,
    limit: BLOCK_CAMPAIGN.unitPoints.pointLimit,
  },
)

const outcome = computed(() => {
  const { blue, red, limit } = form.value
  if (blue === null || red === null || limit === null) return undefined
  const [left, right] = [contender('blue', blue), contender('red', red)]
  const rules = { ...BLOCK_CAMPAIGN.unitPoints, pointLimit: limit }
  return { left, right, rules, verdict: verdictOf(rules, [left, right]) }
})

function contender(colour: (typeof SIDES)[number], total: number): Contender {
  return { side: colour, name: t(`names.${colour}`), count: 1, colour, total }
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
      <section class="card result">
        <VerdictGauge v-if="outcome" v-bind="outcome" />
        <p v-else class="small">{{ t('calculator.waiting') }}</p>
      </section>
      <div class="pair">
        <NumberField
          v-for="side in SIDES"
          :key="side"
          v-model="form[side]"
          :label="t('calculator.total', { side: t(`names.${side}`) })"
          :hint="Number.isInteger(form[side] ?? 0) ? undefined : t('calculator.half')"
          :max="LIMITS.score"
          fractions="halves"
        />
      </div>
      <NumberField
        v-model="form.limit"
        :label="t('calculator.limit')"
        :hint="t('calculator.limitHint')"
        :min="1"
        :max="LIMITS.score"
      />
    </main>
  </div>
</template>

<style scoped>
.result {
  display: grid;
  align-items: center;
  min-height: 11.25rem;
}

.result > p {
  text-align: center;
}
</style>
