<script setup lang="ts">
import type { Id } from '@/core/model/values'
import { usePainted } from '@/platform/paint'
import { LazyMap } from './lazy-map'
import type { MapProps } from './map-props'

/** The sea, which holds the map's room while its shapes and the pan and zoom library load. */
const props = defineProps<MapProps>()
defineEmits<{ pick: [place: Id] }>()

// The sheet or tab around it is shown first.
const isPainted = usePainted()
</script>

<template>
  <div class="world-map">
    <LazyMap v-if="isPainted" v-bind="props" @pick="$emit('pick', $event)" />
    <slot />
  </div>
</template>

<style scoped>
.world-map {
  --sea: light-dark(#a3c4cc, #1c333b);
  --shallows: light-dark(#b7d3d9, #26424b);
  --on-sea: light-dark(#1a2016, #f1eedf);

  position: relative;
  min-height: 200px;
  overflow: clip;
  border-radius: var(--radius);
  background: var(--sea);
  isolation: isolate;
  print-color-adjust: exact;
}
</style>
