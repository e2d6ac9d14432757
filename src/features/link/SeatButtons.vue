<script setup lang="ts">
import { findById } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { shortPowerText } from '@/text/sentences/names'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

defineProps<{ seats: readonly Id[]; areOwn?: boolean }>()
defineEmits<{ pick: [player: Id] }>()
const { state, names } = useGame()
</script>

<template>
  <div class="seats">
    <button
      v-for="seat in seats"
      :key="seat"
      type="button"
      :aria-label="t(areOwn ? 'link.giveUp' : 'link.take', { player: shortPowerText(names, seat) })"
      @click="$emit('pick', seat)"
    >
      <PlayerBadge :player="findById(state.players, seat)" />{{ shortPowerText(names, seat) }}
    </button>
  </div>
</template>

<style scoped>
.seats {
  display: flex;
  flex: 1 1 auto;
  flex-wrap: wrap;
  justify-content: end;
  gap: 4px 2px;
}

button {
  display: grid;
  justify-items: center;
  gap: 2px;
  min-width: 3.25rem;
  min-height: var(--target);
  font: 600 0.875rem/1 var(--display);
}

.badge {
  font-size: 1.125rem;
}
</style>
