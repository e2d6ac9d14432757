<script setup lang="ts">
import { useGame } from '@/app/open-game'
import { resultOf } from '@/core/readings/score-sheet'
import SideScore from './SideScore.vue'

defineOptions({ inheritAttrs: false })
const { state } = useGame()
</script>

<template>
  <SideScore
    v-for="score in resultOf(state).sheet?.scores"
    :key="score.side"
    :score="score"
    v-bind="$attrs"
  />
</template>
