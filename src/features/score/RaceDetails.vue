<script setup lang="ts">
import { computed } from 'vue'
import type { Race } from '@/core/model/result'
import { raceOf, totalIn } from '@/core/queries/races'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import LineChart from '@/ui/layout/LineChart.vue'
import SideScore from '@/widgets/score/SideScore.vue'
import { useRoundHistory } from './use-round-history'

const props = defineProps<{ race: Race }>()
const { labels, bySide } = useRoundHistory()
const { state } = useGame()
const title = computed(() => t('races.chart', { race: t(`report.measures.${props.race.kind}`) }))
/** A way to win that was added in mid-game is charted from the start all the same. */
const series = computed(() =>
  bySide((then, side) =>
    totalIn(raceOf({ ...then, rules: state.value.rules }, props.race.kind), side),
  ),
)
</script>

<template>
  <section class="stack half-page">
    <h2 class="heading">{{ title }}</h2>
    <LineChart class="card" :title="title" :labels="labels" :series="series" />
  </section>
  <FoldedCard :title="t('races.why', { race: t(`report.measures.${race.kind}`) })">
    <SideScore v-for="score in race.scores" :key="score.side" class="lines" :score="score" />
  </FoldedCard>
</template>

<style scoped>
.lines {
  padding: 0;
  border-radius: 0;
}
</style>
