<script setup lang="ts">
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import type { Label } from './label-layout'

/** In pixels. */
defineProps<{ label: Label }>()
</script>

<template>
  <g class="label" :data-label="label.id">
    <g
      v-for="(part, index) in label.parts"
      :key="index"
      :transform="`translate(${part.x} ${part.y})`"
    >
      <text
        v-if="part.kind === 'name' || part.kind === 'city'"
        :class="part.kind"
        :x="part.width / 2"
        :y="part.height * 0.8"
        :font-size="part.height"
      >
        {{ part.text }}
      </text>
      <template v-else-if="part.kind === 'coin'">
        <circle class="counter" cx="7.5" cy="7" r="6.5" />
        <text class="value" x="7.5" y="10.6">{{ part.text }}</text>
      </template>
      <ArtSymbol v-else-if="part.kind === 'star'" class="star" name="victory-city" :size="14" />
      <ArtSymbol v-else-if="part.kind === 'roundel'" :name="`roundel-${part.power}`" :size="14" />
      <template v-else-if="part.kind === 'tick'">
        <circle class="counter brass" cx="8.5" cy="8.5" r="8" />
        <path class="tick" d="M4.5 8.8l2.8 2.8 5.2-5.8" />
      </template>
      <template v-else-if="part.kind === 'building'">
        <rect class="plate" y="0.5" width="12" height="11.5" rx="2" />
        <ArtSymbol class="white" :name="`building-${part.building.kind}`" x="1" y="1" :size="10" />
      </template>
      <template v-else-if="part.kind === 'damage'">
        <rect class="damage" x="0.5" y="1" :width="part.width - 1" height="13.5" rx="3" />
        <ArtSymbol
          class="white"
          :name="`building-${part.building.kind}`"
          x="3"
          y="2.5"
          :size="10"
        />
        <text class="value white" :x="part.width / 2 + 5.5" y="11.4">
          {{ part.building.destroyed ? '×' : part.building.damage }}
        </text>
      </template>
    </g>
  </g>
</template>

<style scoped>
.label {
  font-family: var(--display);
  font-weight: 600;
  text-anchor: middle;
}

/* The land's own colour behind a name keeps it legible where it crosses a border. */
.name,
.city {
  fill: var(--on-land);
  stroke: var(--land);
  stroke-width: 2.5px;
  stroke-linejoin: round;
  paint-order: stroke;
}

.city {
  font-style: italic;
}

.counter {
  fill: #fbfaf2;
  stroke: #1a201699;
  stroke-width: 0.7px;
}

.brass {
  fill: #ffd75e;
  stroke: #1a2016;
  stroke-width: 1.2px;
}

.value {
  fill: #1a2016;
  font-size: 10.5px;
}

.star {
  color: #ffd75e;
  stroke: #1a2016;
  stroke-width: 1.4px;
  stroke-linejoin: round;
}

.tick {
  fill: none;
  stroke: #1a2016;
  stroke-width: 2px;
}

.plate {
  fill: #1a2016b3;
}

.damage {
  fill: #c4160c;
  stroke: #fff;
}

.white {
  fill: #fff;
  color: #fff;
}
</style>
