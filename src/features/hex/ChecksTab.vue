<script setup lang="ts">
import { useGame } from '@/app/open-game'
import ArmyRow from '../setup/ArmyRow.vue'
import HexChecker from './HexChecker.vue'

const { state } = useGame()
</script>

<template>
  <HexChecker v-if="state.rules.blocks" :rules="state.rules.blocks">
    <div v-if="state.rules.unitPoints && state.turn.round === 1" class="card rows"><ArmyRow /></div>
  </HexChecker>
</template>
