<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@/core/model/values'
import { resultOf } from '@/core/queries/score-sheet'
import { useGame } from '@/stores/game-in-view'
import { cityTracks } from '@/text/sentences/targets'
import { contendersIn } from './contenders'
import RaceBars from './RaceBars.vue'
import ResultBanner from './ResultBanner.vue'
import SideTotals from './SideTotals.vue'
import VerdictGauge from './VerdictGauge.vue'
import VerdictMargin from './VerdictMargin.vue'
import VictoryTrack from './VictoryTrack.vue'

const props = defineProps<{
  /** Only the scores. */
  brief?: boolean
  /** The scores and the verdict, at a height that never changes. */
  compact?: boolean
  /** This is the result about to be recorded. */
  closing?: boolean
  concededTo?: Id
}>()
const { state } = useGame()

const result = computed(() => resultOf(state.value, props.concededTo))
const isSmall = computed(() => props.brief || props.compact)
const isDecided = computed(
  () => !isSmall.value && !!(result.value.victory || state.value.result || props.closing),
)
const gauge = computed(() => {
  const { sheet } = result.value
  const ends = sheet && contendersIn(state.value, sheet)
  return ends && { ...ends, verdict: sheet.verdict }
})
</script>

<template>
  <section class="card stack verdict" :class="{ slim: isSmall }">
    <ResultBanner v-if="isDecided" class="top" :result="result" />
    <SideTotals
      v-if="brief && result.sheet && result.sheet.scores.length > 2"
      :sheet="result.sheet"
    />
    <VerdictGauge
      v-else-if="gauge"
      v-bind="gauge"
      :tells="isDecided ? 'result' : brief ? 'points' : 'live'"
      :brief="brief"
    />
    <VerdictMargin
      v-if="gauge && state.rules.unitPoints && !isSmall && !result.victory"
      v-bind="gauge"
      :rules="state.rules.unitPoints"
      :final="isDecided"
    />
    <RaceBars v-for="race in result.races" :key="race.kind" :race="race" />
    <VictoryTrack v-if="cityTracks(state).length > 0" />
    <slot />
  </section>
</template>

<style scoped>
.slim {
  gap: 8px;
  padding-block: 9px 8px;
}

.top {
  margin: -12px calc(-1 * var(--gutter)) 0;
}

.top:last-child {
  margin-bottom: -12px;
}
</style>
