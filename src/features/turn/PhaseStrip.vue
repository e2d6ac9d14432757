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
  padding-right: 5px;
}

button {
  flex: 1 1 auto;
  min-width: var(--target);
  margin-right: -5px;
}

.arrow {
  display: grid;
  place-content: center;
  min-height: var(--target);
  padding-inline: 8px 6px;
  background: color-mix(in srgb, var(--accent) 15%, var(--card));
  clip-path: polygon(0 0, calc(100% - 7px) 0, 100% 50%, calc(100% - 7px) 100%, 0 100%, 7px 50%);
  font: 600 0.875rem/1 var(--display);
  white-space: nowrap;
}

.count {
  color: var(--bad);
  font-size: 0.75rem;
}

[aria-pressed='true'] :is(.arrow, .count) {
  background: var(--ink);
  color: var(--page);
}
</style>
