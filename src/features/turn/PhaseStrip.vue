<script setup lang="ts">
import { computed } from 'vue'
import { phasesOf, type Phase } from '@/core/blocks/phases'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'

defineProps<{ current?: Phase }>()
const emit = defineEmits<{ pick: [phase: Phase] }>()
const { state } = useGame()
const cutOff = computed(() => state.value.places.filter((place) => place.cutOff).length)
</script>

<template>
  <div v-if="state.rules.blocks" class="phases" role="group" :aria-label="t('phases.title')">
    <button
      v-for="phase in phasesOf(state.rules.blocks)"
      :key="phase"
      type="button"
      :aria-pressed="current && phase === current"
      @click="emit('pick', phase)"
    >
      <span class="arrow">
        {{ t(`phases.short.${phase}`) }}
        <span v-if="phase === 'supply' && cutOff > 0" class="count">{{
          t('phases.cutOffCount', { count: cutOff })
        }}</span>
      </span>
    </button>
  </div>
</template>

<style scoped>
.phases {
  display: flex;
  flex-wrap: wrap;
  row-gap: 3px;
  overflow: hidden;
  border-radius: var(--radius);
}

button {
  flex: 1 1 auto;
  min-width: var(--target);
}

button + button {
  margin-left: -5px;
}

.arrow {
  --notch: 8px;
  --tip: 8px;

  display: grid;
  place-content: center;
  min-height: var(--target);
  padding-inline: 10px 7px;
  background: var(--card);
  clip-path: polygon(
    0 0,
    calc(100% - var(--tip)) 0,
    100% 50%,
    calc(100% - var(--tip)) 100%,
    0 100%,
    var(--notch) 50%
  );
  font: 600 min(1rem, max(0.8125rem, 4.4vw)) / 1 var(--display);
  white-space: nowrap;
}

:first-child > .arrow {
  --notch: 0px;
}

:last-child > .arrow {
  --tip: 0px;
}

.count {
  color: var(--bad);
  font-size: 0.75rem;
}

[aria-pressed='true'] :is(.arrow, .count) {
  background: var(--chosen);
  color: var(--on-chosen);
}

button:focus-visible {
  z-index: 1;
}
</style>
