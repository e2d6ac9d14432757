<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'

defineProps<{ title: string; detail?: string; tone?: 'bad' | 'warning' }>()
</script>

<template>
  <details class="card rows folded">
    <summary class="row">
      <span class="grow">
        <span class="row-title">{{ title }}</span>
        <span v-if="detail" class="small" :class="tone">{{ detail }}</span>
      </span>
      <ChevronDown :size="18" />
    </summary>
    <slot />
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}

summary::-webkit-details-marker {
  display: none;
}

[open] > summary > svg {
  rotate: 180deg;
}

.warning {
  color: var(--warning);
}
</style>
