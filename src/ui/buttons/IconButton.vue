<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <button type="button" class="icon-button" :aria-label="label" :title="label">
    <component :is="icon" :size="22" />
  </button>
</template>

<style scoped>
.icon-button {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
  border-radius: 7px;
}

.icon-button:active:not(:disabled) {
  background: var(--wash);
}
</style>
