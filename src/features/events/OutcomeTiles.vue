<script setup lang="ts">
import { computed } from 'vue'
import type { PlayedRound } from '@/core/events/standings'
import { t } from '@/text/i18n'

/** A round that was missed leaves a gap, so that each round has its column. */
const props = defineProps<{ played: readonly PlayedRound[]; rounds: number }>()
const columns = computed(() =>
  Array.from({ length: props.rounds }, (_, at) =>
    props.played.find(({ round }) => round === at + 1),
  ),
)
</script>

<template>
  <span class="outcomes">
    <span v-for="(game, at) in columns" :key="at" :class="game?.outcome ?? 'missed'">{{
      game && t(`event.letters.${game.outcome}`)
    }}</span>
  </span>
</template>

<style scoped>
.outcomes {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

.outcomes > * {
  display: grid;
  place-items: center;
  width: 1.35em;
  height: 1.45em;
  border: 1px solid var(--edge);
  border-radius: 4px;
  font: 600 0.8125rem/1 var(--display);
}

.outcomes > .win {
  border-color: var(--chosen);
  background: var(--chosen);
  color: var(--on-chosen);
  print-color-adjust: exact;
}

.missed {
  visibility: hidden;
}

.draw {
  background: var(--line);
}
</style>
