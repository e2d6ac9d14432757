<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string }>()
</script>

<template>
  <div class="card empty">
    <component :is="icon" :size="56" :stroke-width="1.5" class="accent" />
    <h2 class="display">{{ title }}</h2>
    <p><slot /></p>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: 8px;
  padding-block: 28px;
  text-align: center;
}
</style>
