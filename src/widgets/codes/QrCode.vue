<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()

const code = computed(() => encode(props.text, { border: 3 }))
const path = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
)
</script>

<template>
  <svg class="qr-code" role="img" :aria-label="label" :viewBox="`0 0 ${code.size} ${code.size}`">
    <path :d="path" />
  </svg>
</template>

<style scoped>
/* A scanner wants black on white, in either theme. */
.qr-code {
  width: min(100%, 17rem, 100dvh - 23rem);
  min-width: min(100%, 180px);
  border-radius: var(--radius);
  aspect-ratio: 1;
  background: #fff;
  fill: #000;
  forced-color-adjust: none;
  shape-rendering: crispedges;
}
</style>
