<script setup lang="ts">
import { resultOf } from '@/core/queries/score-sheet'
import { useGame } from '@/stores/game-in-view'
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
