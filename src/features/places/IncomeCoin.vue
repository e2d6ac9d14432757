<script setup lang="ts">
import type { Ruleset } from '@/core/model/ruleset'
import { currencyText } from '@/text/sentences/amounts'

/** What a place pays. It is drawn first in its row, and read after the place's name. */
defineProps<{ rules: Ruleset; value: number }>()
</script>

<template>
  <span class="coin income">
    {{ value }}<span class="unseen"> {{ currencyText(rules) }}</span>
  </span>
</template>

<style scoped>
.income {
  position: relative;
  order: -1;
  background: var(--page);
  color: var(--ink);
}
</style>
