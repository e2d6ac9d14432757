<script setup lang="ts">
import type { Id } from '@/core/model/values'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

const HEIGHT_TO_WIDTH = 40 / 64

withDefaults(defineProps<{ unit: Id; width?: number }>(), { width: 56 })
</script>

<template>
  <ArtSymbol :name="`unit-${unit}`" :width="width" :height="width * HEIGHT_TO_WIDTH" />
</template>
