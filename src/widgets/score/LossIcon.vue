<script setup lang="ts">
import { Contrast, Skull } from '@lucide/vue'
import type { Loss } from '@/core/model/vocabulary'

defineProps<{ loss: Loss; size: number }>()
</script>

<template>
  <Contrast v-if="loss === 'half'" class="halved" :size="size" />
  <Skull v-else :size="size" />
</template>

<style scoped>
.halved :deep(path) {
  fill: currentcolor;
}
</style>
