<script setup lang="ts">
import type { PlayedRound } from '@/core/events/standings'
import { t } from '@/text/i18n'

defineProps<{ played: readonly PlayedRound[] }>()
</script>

<template>
  <span class="outcomes">
    <span v-for="{ round, outcome } in played" :key="round" :class="outcome">{{
      t(`event.letters.${outcome}`)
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

.draw {
  background: var(--line);
}
</style>
