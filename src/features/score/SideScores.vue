<script setup lang="ts">
import { computed } from 'vue'
import { useGame } from '@/app/open-game'
import { resultOf } from '@/core/readings/score-sheet'
import SideScore from './SideScore.vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<{ scoredOnly?: boolean }>()
const { state } = useGame()

const scores = computed(() =>
  (resultOf(state.value).sheet?.scores ?? []).map((score) => ({
    ...score,
    lines: score.lines.filter((line) => !props.scoredOnly || line.kind !== 'unit' || line.loss),
  })),
)
</script>

<template>
  <SideScore v-for="score in scores" :key="score.side" :score="score" v-bind="$attrs" />
</template>
