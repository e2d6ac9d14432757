<script setup lang="ts">
import { useGame } from '@/stores/game-in-view'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import UnitSilhouette from '@/widgets/units/UnitSilhouette.vue'
import type { Piece } from './pieces'

defineProps<{ pieces: readonly Piece[] }>()
const { state } = useGame()
</script>

<template>
  <span class="pieces">
    <span v-for="({ unit, colour, text }, index) in pieces" :key="index" class="piece">
      <BlockSymbol v-if="state.rules.blocks" :unit="unit" :colour="colour" :size="28" />
      <UnitSilhouette v-else :unit="unit" :width="44" />
      {{ text }}
    </span>
  </span>
</template>

<style scoped>
.pieces {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 10px;
}

.piece {
  display: grid;
  justify-items: center;
  font: 600 0.875rem/1.15 var(--display);
}
</style>
