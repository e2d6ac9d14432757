<script setup lang="ts">
import { Check, ChevronRight } from '@lucide/vue'
import type { Place } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import HolderBadge from '@/widgets/places/HolderBadge.vue'
import PlaceName from './PlaceName.vue'

/** A row to tick or, where `ticked` is undefined, one that leads on. */
withDefaults(defineProps<{ place: Place; detail: string; ticked?: boolean }>(), {
  ticked: undefined,
})
defineEmits<{ pick: [] }>()
const { state, names } = useGame()
</script>

<template>
  <button type="button" class="row" :aria-pressed="ticked" @click="$emit('pick')">
    <HolderBadge :table="state" :owner="place.owner" />
    <span class="grow">
      <PlaceName class="row-title" :place="place" :name="names.place(place.id)" />
      <span v-if="detail" class="small">{{ detail }}</span>
    </span>
    <ChevronRight v-if="ticked === undefined" :size="18" />
    <span v-else class="box"><Check v-if="ticked" :size="20" :stroke-width="3" /></span>
  </button>
</template>

<style scoped>
/* It does not grow with the text, which needs the room. */
.row > .badge {
  font-size: 16px;
}

.box {
  display: grid;
  flex: none;
  place-items: center;
  width: 26px;
  height: 26px;
  border: 2px solid var(--muted);
  border-radius: 6px;
}

[aria-pressed='true'] .box {
  border-color: var(--chosen);
  background: var(--chosen);
  color: var(--on-chosen);
}
</style>
