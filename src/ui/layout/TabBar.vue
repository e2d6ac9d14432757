<script setup lang="ts">
import type { Component } from 'vue'
import { RouterLink } from 'vue-router'

defineProps<{
  label: string
  tabs: { id: string; to: string; icon: Component; text: string }[]
  current?: string
}>()
</script>

<template>
  <nav :aria-label="label">
    <RouterLink
      v-for="{ id, to, icon, text } in tabs"
      :key="id"
      :to="to"
      replace
      :class="{ current: id === current }"
      :aria-current="id === current ? 'page' : undefined"
    >
      <component :is="icon" :size="20" />
      <span>{{ text }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  background: var(--box);
  box-shadow: 0 40px 0 var(--box);
}

a {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  min-height: 52px;
  padding-bottom: 2px;
  border-top: 3px solid transparent;
  outline-color: var(--brass);
  color: #c3c9b2;
  font: 600 min(0.8125rem, 4.2vw) / 1 var(--display);
  letter-spacing: 0.04em;
}

.current {
  border-color: currentcolor;
  color: var(--brass);
}

@media (max-height: 440px) {
  a {
    flex-direction: row;
    gap: 6px;
    min-height: var(--target);
  }
}
</style>
