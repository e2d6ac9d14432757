<script setup lang="ts">
import type { Component } from 'vue'
import IconButton from '../buttons/IconButton.vue'

/** The minus or plus beside a number. */
defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <IconButton class="step" :icon="icon" :label="label" />
</template>

<style scoped>
.step {
  border-bottom: 3px solid var(--edge);
  background: var(--inset);
}
</style>
