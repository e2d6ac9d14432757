<script setup lang="ts">
import { computed, ref } from 'vue'
import { treasuriesOf } from '@/core/model/powers'
import { roundWordOf } from '@/core/model/ruleset'
import { seatsArePowers } from '@/core/model/state'
import { decidingMeasure, MEASURES, playerIncome, type Measure } from '@/core/queries/measures'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import LineChart, { type Series } from '@/ui/layout/LineChart.vue'
import { useRoundHistory } from './use-round-history'

const GROUPINGS = ['side', 'player'] as const

const { state, names } = useGame()
const grouping = ref<(typeof GROUPINGS)[number]>('side')
const { states, labels, bySide } = useRoundHistory()

/** A scenario's races have charts of their own. */
const decider = computed(() => decidingMeasure(state.value.rules))

function titleOf(measure: Measure): string {
  const counted = roundWordOf(state.value.rules)
  return t(`report.by-${counted}`, { measure: t(`report.measures.${measure}`) })
}

const incomes = computed((): Series[] => {
  if (grouping.value === 'side') return bySide(MEASURES.income)
  return treasuriesOf(state.value).map(({ id, colour }) => ({
    name: names.value.player(id),
    colour,
    values: states.value.map((then) => playerIncome(then, id)),
  }))
})
</script>

<template>
  <section v-if="decider" class="stack half-page">
    <h2 class="heading">{{ titleOf(decider) }}</h2>
    <LineChart
      class="card"
      :title="titleOf(decider)"
      :labels="labels"
      :series="bySide(MEASURES[decider])"
    />
  </section>
  <section v-if="state.rules.treasury?.income !== 'resources-only'" class="stack half-page">
    <h2 class="heading">{{ titleOf('income') }}</h2>
    <SegmentedChoice
      v-if="seatsArePowers(state)"
      v-model="grouping"
      class="screen-only"
      :label="titleOf('income')"
      :options="GROUPINGS"
      :text="(each) => t(`score.by-${each}`)"
    />
    <LineChart class="card" :title="titleOf('income')" :labels="labels" :series="incomes" />
  </section>
</template>
