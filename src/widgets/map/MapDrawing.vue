<script setup lang="ts">
import { computed } from 'vue'
import { isVictoryCity } from '@/core/places/ownership'
import { namesIn } from '@/text/sentences/names'
import { layOutAgain, type Layout } from './label-layout'
import { landColour } from './land-colours'
import type { MapProps } from './map-props'
import MapLabel from './MapLabel.vue'
import MapLand from './MapLand.vue'
import { isInBox, SHAPES, WORLD, type Box } from './shapes'

/** The whole world at one scale. Only what is `seen`, or a short drag from it, has labels. */
const props = defineProps<
  Pick<MapProps, 'table' | 'targets' | 'fades' | 'chosen' | 'outlined' | 'noBuildings'> & {
    scale: number
    seen: Box
  }
>()

const places = computed(() => new Map(props.table.places.map((place) => [place.id, place])))
const colours = computed(
  () => new Map(SHAPES.map(({ id }) => [id, landColour(props.table, places.value.get(id))])),
)
const faded = computed(
  () => new Set(SHAPES.flatMap(({ id }) => (props.fades && !props.targets?.has(id) ? id : []))),
)
const outlines = computed(() => [...(props.chosen ?? []), ...(props.outlined ?? [])])

const layout = computed((last?: Layout) => {
  const { x, y, width, height } = props.seen
  const near = { x: x - width * 0.75, y: y - height / 2, width: width * 2.5, height: height * 2 }
  const names = namesIn(props.table)
  const subjects = SHAPES.flatMap((shape) => {
    const place = places.value.get(shape.id)
    if (!place || !isInBox(shape.label, near)) return []
    const shown = props.noBuildings ? { ...place, buildings: [] } : place
    return {
      shape,
      place: shown,
      isVictoryCity: isVictoryCity(props.table.rules, shown),
      name: names.of(place.name),
      isChosen: !!props.chosen?.includes(shape.id),
    }
  })
  return layOutAgain(subjects, props.scale, last)
})
const DISCS = new Set(SHAPES.flatMap(({ id, isDisc }) => (isDisc ? id : [])))
</script>

<template>
  <svg :width="WORLD.width * scale" :height="WORLD.height * scale" aria-hidden="true">
    <g
      :transform="`scale(${scale})`"
      :style="{ '--pixel': `${1 / scale}px`, '--border': Math.min(1.1, 0.3 + scale * 2.2) }"
    >
      <MapLand :colours="colours" :faded="faded" :outlined="outlines" />
    </g>
    <MapLabel
      v-for="label in layout.labels"
      :key="label.id"
      :label="label"
      :class="{
        'at-sea': DISCS.has(label.id),
        faded: faded.has(label.id),
        target: targets?.has(label.id),
      }"
      :data-land="colours.get(label.id)"
    />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  pointer-events: none;
}

.at-sea,
.faded {
  --land: var(--sea);
  --on-land: var(--on-sea);
}

.faded {
  --land: transparent;

  opacity: 0.6;
}
</style>
