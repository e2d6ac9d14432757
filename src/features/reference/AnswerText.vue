<script setup lang="ts">
import { runsOf } from './cards/card-texts'

defineProps<{ text: string }>()

/** A number stays on one line with what it counts. */
function unbroken(run: string): string {
  return run.replace(/(\d) /g, '$1\u00a0')
}
</script>

<template>
  <template v-for="(run, index) in runsOf(text)" :key="index">
    <b v-if="index % 2 === 1" :class="{ number: /\d/.test(run) }">{{ unbroken(run) }}</b>
    <template v-else>{{ run }}</template>
  </template>
</template>

<style scoped>
b {
  font-weight: 600;
}

.number {
  font-size: var(--number-size, 1em);
  line-height: 1;
}
</style>
