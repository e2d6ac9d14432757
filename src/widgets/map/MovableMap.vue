<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Id } from '@/core/model/values'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import {
  cameraOn,
  cameraOnAll,
  cameraOnFront,
  regionLike,
  regionsWith,
  seenBy,
  type Camera,
} from './framing'
import './land.css'
import type { MapProps } from './map-props'
import MapDrawing from './MapDrawing.vue'
import MapMenu from './MapMenu.vue'
import { REGIONS, type Box, type RegionId, type Size } from './shapes'
import { territoryAt } from './snapping'
import { useLeftCameras } from './use-left-cameras'
import { usePanZoom } from './use-pan-zoom'

const ZOOM_STEP = 1.6
const PAN_STEP = 80

const props = defineProps<MapProps>()
const emit = defineEmits<{ pick: [place: Id] }>()
const leftCameras = useLeftCameras()

function opening(size: Size): Camera {
  const left = props.rememberAs ? leftCameras.get(props.rememberAs) : undefined
  if (left) return left
  return props.front
    ? cameraOnFront(props.front, size, props.wide, (id) => places.value.has(id))
    : cameraOnAll(props.overview ?? [], size)
}

const { camera, view, pointAt, moveTo, panBy, zoomBy } = usePanZoom({
  frame: useTemplateRef('frame'),
  layer: useTemplateRef('layer'),
  opening,
  scrollsPage: props.inPage,
})

/** It follows the camera alone, so that a summary which grows beside the map redraws nothing. */
const seen = shallowRef<Box>()
watch(camera, (now) => {
  seen.value = now && seenBy(now, view.value)
  if (now && props.rememberAs) leftCameras.set(props.rememberAs, now)
})

const places = computed(() => new Map(props.table.places.map((place) => [place.id, place])))

function tap(event: MouseEvent): void {
  const isTarget = (id: Id): boolean => (props.targets ?? places.value).has(id)
  const id = camera.value && territoryAt(pointAt(event), camera.value.scale, isTarget)
  if (id && places.value.has(id)) emit('pick', id)
}

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => panBy(-PAN_STEP, 0),
  ArrowRight: () => panBy(PAN_STEP, 0),
  ArrowUp: () => panBy(0, -PAN_STEP),
  ArrowDown: () => panBy(0, PAN_STEP),
  '+': () => zoomBy(ZOOM_STEP),
  '-': () => zoomBy(1 / ZOOM_STEP),
}

function press(event: KeyboardEvent): void {
  const move = KEYS[event.key]
  if (!move || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  move()
}

function goTo(region: RegionId): void {
  moveTo(cameraOn(REGIONS[region], view.value))
}
</script>

<template>
  <div class="movable">
    <div
      ref="frame"
      class="frame"
      :class="{ 'in-page': inPage }"
      role="img"
      tabindex="0"
      :aria-label="t('map.about')"
      @click="tap"
      @keydown="press"
    >
      <div ref="layer" class="drawing">
        <MapDrawing
          v-if="camera && seen"
          v-bind="{ table, targets, fades, chosen, outlined, noBuildings, seen }"
          :scale="camera.scale"
        />
      </div>
    </div>
    <MapMenu
      v-if="seen"
      :table="table"
      :current="regionLike(seen)"
      :regions="regionsWith(places)"
      @go="goTo"
    />
    <div class="zoom">
      <IconButton :icon="Minus" :label="t('map.zoomOut')" @click="zoomBy(1 / ZOOM_STEP)" />
      <IconButton :icon="Plus" :label="t('map.zoomIn')" @click="zoomBy(ZOOM_STEP)" />
    </div>
  </div>
</template>

<style scoped>
.movable,
.frame {
  position: absolute;
  inset: 0;
}

.frame {
  overflow: clip;
  cursor: grab;
  touch-action: none;
  -webkit-user-select: none;
  user-select: none;
}

.frame:focus-visible::after {
  position: absolute;
  inset: 0;
  border: 3px solid var(--accent);
  border-radius: var(--radius);
  content: '';
}

.in-page {
  touch-action: pan-y;
}

.drawing {
  width: max-content;
  transform-origin: 0 0;
  will-change: transform;
}

.zoom {
  position: absolute;
  bottom: 2px;
  left: 2px;
  display: flex;
}

/* The target is larger than what is drawn, to cover less of the map. */
.zoom > .icon-button.icon-button {
  border: 5px solid transparent;
  border-radius: 50%;
  background: #26321dd9 padding-box;
  color: #fbfaf2;
}
</style>
