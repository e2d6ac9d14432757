<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { numberText } from '@/text/i18n'
import type { RuleList } from './cards/card-lists'

defineProps<{ list: RuleList; isOpen: boolean }>()
</script>

<template>
  <details :open="isOpen">
    <summary class="row-title">{{ list.heading }} <ChevronDown :size="20" /></summary>
    <template v-for="{ condition, entries } in list.groups" :key="condition">
      <p v-if="condition" class="condition">{{ condition }}</p>
      <p v-for="{ title, figure, text } in entries" :key="title" class="entry">
        <b>{{ title }}</b>
        <b>{{ numberText(figure) }}</b>
        <span>{{ text }}</span>
      </p>
    </template>
  </details>
</template>

<style scoped>
summary {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  cursor: pointer;
}

summary::-webkit-details-marker {
  display: none;
}

details[open] svg {
  rotate: 180deg;
}

.condition {
  margin-bottom: 6px;
  padding: 3px 8px;
  border-radius: 6px;
  background: var(--inset);
  font-size: 0.875rem;
}

.entry {
  display: grid;
  grid-template-columns: 1fr auto;
  column-gap: 12px;
  padding-bottom: 9px;
}

b {
  font-weight: 600;
}

span {
  color: var(--muted);
  font-size: 0.875rem;
}
</style>
