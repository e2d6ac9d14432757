<script setup lang="ts">
import { useGame } from '@/stores/game-in-view'
import HexChecker from './HexChecker.vue'
import StartingArmyRow from './StartingArmyRow.vue'

const { state, playing } = useGame()
</script>

<template>
  <HexChecker v-if="state.rules.blocks" :rules="state.rules.blocks" :colour="playing?.colour">
    <div v-if="state.rules.unitPoints && state.turn.round === 1" class="card rows">
      <StartingArmyRow />
    </div>
  </HexChecker>
</template>
