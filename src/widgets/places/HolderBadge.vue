<script setup lang="ts">
import { computed } from 'vue'
import { findById } from '@/core/model/lists'
import type { Setup } from '@/core/model/setup'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

/** The roundel or block of whoever holds a place, or an empty ring for a neutral. */
const props = defineProps<{ table: Setup | State; owner: Id | null }>()
const player = computed(() => findById(props.table.players, props.owner))
</script>

<template>
  <PlayerBadge v-if="player" :player="player" />
  <span v-else class="badge nobody" />
</template>

<style scoped>
.nobody {
  flex: none;
  width: 2em;
  height: 2em;
  border: 2px dashed var(--edge);
  border-radius: 50%;
}
</style>
