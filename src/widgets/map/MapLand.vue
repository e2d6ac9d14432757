<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Id } from '@/core/model/values'
import { SHAPES } from './shapes'

/** In map units. `faded` steps back, and `outlined` stands out. */
const props = defineProps<{
  colours: ReadonlyMap<Id, string>
  faded: ReadonlySet<Id>
  outlined: readonly Id[]
}>()

const hatching = useId()
const COASTS = SHAPES.map(({ path }) => path).join('')
const outline = computed(() =>
  SHAPES.flatMap(({ id, path }) => (props.outlined.includes(id) ? path : [])).join(''),
)
const hatched = computed(() =>
  SHAPES.flatMap(({ id, path }) => (props.colours.get(id) === 'impassable' ? path : [])).join(''),
)
</script>

<template>
  <g class="lands">
    <pattern
      :id="hatching"
      width="16"
      height="16"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <path d="M0 0h3v16H0z" fill="#0003" />
    </pattern>
    <path class="shallows" :d="COASTS" />
    <path
      v-for="{ id, path } in SHAPES"
      :key="id"
      class="land"
      :class="{ faded: faded.has(id) }"
      :data-place="id"
      :data-land="colours.get(id)"
      :d="path"
    />
    <path :d="hatched" :fill="`url(#${hatching})`" />
    <path class="outline edge" :d="outline" />
    <path class="outline" :d="outline" />
  </g>
</template>

<style scoped>
.lands {
  stroke-linejoin: round;
}

.shallows {
  fill: none;
  stroke: var(--shallows);
  stroke-width: 26px;
}

.land {
  fill: var(--land);
  stroke: #23281f;
  stroke-width: calc(var(--border) * var(--pixel));
}

.faded {
  fill: color-mix(in srgb, var(--land) 42%, var(--shallows));
  stroke-opacity: 0.45;
}

.outline {
  fill: none;
  stroke: #ffd75e;
  stroke-width: calc(2.4 * var(--border) * var(--pixel));
}

.edge {
  stroke: #1a2016;
  stroke-width: calc(4.6 * var(--border) * var(--pixel));
}
</style>
