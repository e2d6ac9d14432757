<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; detail?: string; icon?: Component; warning?: string }>()
const on = defineModel<boolean>({ required: true })
</script>

<template>
  <button type="button" class="row" role="switch" :aria-checked="on" @click="on = !on">
    <component :is="icon" v-if="icon" :size="22" class="accent" />
    <span class="grow">
      <span class="row-title">{{ title }}</span>
      <span v-if="warning" class="small warning">{{ warning }}</span>
      <span v-else-if="detail" class="small">{{ detail }}</span>
    </span>
    <span class="track" />
  </button>
</template>

<style scoped>
.warning {
  color: var(--warning);
}

.track {
  flex: none;
  width: 46px;
  padding: 3px;
  border-radius: 14px;
  background: var(--line);
}

.track::before {
  display: block;
  width: 22px;
  height: 22px;
  border-radius: 50%;
  background: var(--muted);
  content: '';
  transition: translate 0.12s;
}

[aria-checked='true'] .track {
  background: var(--accent);
}

[aria-checked='true'] .track::before {
  background: var(--on-accent);
  translate: 18px;
}
</style>
