<script setup lang="ts">
import { numberText } from '@/text/i18n'

/** As large as `--number`, unless its digits would not fit across their card. */
defineProps<{ value: number }>()
</script>

<template>
  <span class="room">
    <span class="number" :style="{ '--digits': numberText(value).length }">
      {{ numberText(value) }}
    </span>
  </span>
</template>

<style scoped>
.room {
  container-type: inline-size;
}

.number {
  display: block;
  font-size: min(var(--number), 200cqw / var(--digits));
  line-height: calc(var(--number) * 0.95);
  white-space: nowrap;
}
</style>
