<script setup lang="ts">
import type { Id } from '@/core/model/values'
import { signedText } from '@/text/sentences/amounts'
import { shortUnitText } from '@/text/sentences/units'

const STEPS = [-1, 5, 10]

/** They change the number of the unit that was touched last. The slot is for more keys. */
defineProps<{ unit: Id; count: number }>()
defineEmits<{ change: [by: number] }>()
</script>

<template>
  <div class="keys">
    <button
      v-for="by in STEPS"
      :key="by"
      type="button"
      class="tile key"
      :disabled="by < 0 && count === 0"
      @click="$emit('change', by)"
    >
      <span class="by">{{ signedText(by) }}</span>{{ ' ' }}
      <span class="unit">{{ shortUnitText(unit) }}</span>
    </button>
    <slot />
  </div>
</template>

<style scoped>
.keys {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}

.key {
  flex: 1 0 3.25rem;
  gap: 0;
  min-height: 48px;
  padding: 2px 1px;
}

.by {
  font-size: 1.25rem;
}

.unit {
  color: var(--muted);
  font-size: 0.75rem;
}
</style>
