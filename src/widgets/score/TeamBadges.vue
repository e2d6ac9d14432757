<script setup lang="ts">
import { computed } from 'vue'
import { powersOf } from '@/core/model/powers'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

const props = defineProps<{ side: Id }>()
const { state } = useGame()
const team = computed(() => powersOf(state.value).filter(({ side }) => side === props.side))
</script>

<template>
  <span class="team"><PlayerBadge v-for="player in team" :key="player.id" :player="player" /></span>
</template>

<style scoped>
.team {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  font-size: 16px;
}
</style>
