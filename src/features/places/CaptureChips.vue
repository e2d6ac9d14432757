<script setup lang="ts">
import { X } from '@lucide/vue'
import { useResizeObserver, useScroll } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import type { Place } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { placeAndCityText } from '@/text/sentences/places'
import HolderBadge from '@/widgets/places/HolderBadge.vue'

/** The places picked, in one row that follows the latest. Where they do not fit, a button unfolds them all. */
const props = defineProps<{ places: Place[] }>()
defineEmits<{ drop: [place: Place] }>()
const { state, names } = useGame()

const chips = useTemplateRef('chips')
const isUnfolded = ref(false)
const { arrivedState: arrived, measure } = useScroll(chips)

function showLatest(): void {
  chips.value?.scrollTo({ left: chips.value.scrollWidth })
  measure()
}

useResizeObserver(chips, showLatest)
watch(
  () => props.places.length,
  (now, was) => (now > was ? showLatest() : measure()),
  { flush: 'post' },
)
</script>

<template>
  <div class="picks">
    <button
      v-if="places.length > 1 && (isUnfolded || !arrived.left || !arrived.right)"
      type="button"
      class="link all"
      :aria-expanded="isUnfolded"
      @click="isUnfolded = !isUnfolded"
    >
      {{ t('capture.all', { count: places.length }) }}
    </button>
    <div
      ref="chips"
      class="chips"
      :class="{ unfolded: isUnfolded, earlier: !arrived.left, later: !arrived.right }"
      tabindex="-1"
    >
      <button
        v-for="place in places"
        :key="place.id"
        type="button"
        :aria-label="t('capture.drop', { place: placeAndCityText(place, names) })"
        @click="$emit('drop', place)"
      >
        <span class="chip">
          <HolderBadge :table="state" :owner="place.owner" />
          {{ placeAndCityText(place, names) }}<X :size="14" />
        </span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.picks {
  display: flex;
  align-items: start;
}

.all {
  flex: none;
  padding-inline: var(--gutter) 2px;
}

.chips {
  display: flex;
  flex: 1;
  column-gap: 4px;
  padding-inline: 6px;
  overflow-x: auto;
  mask: linear-gradient(
    to right,
    #0000,
    #000 var(--left, 0px) calc(100% - var(--right, 0px)),
    #0000
  );
  scrollbar-width: none;
}

.earlier {
  --left: 36px;
}

.later {
  --right: 36px;
}

.unfolded {
  flex-wrap: wrap;
  max-height: calc(3.5 * var(--target));
}

.chips > button {
  flex: none;
  min-height: var(--target);
}

.chip {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 5px 6px;
  border-radius: 1em;
  background: var(--inset);
  font: 600 1rem/1 var(--display);
  white-space: nowrap;
}

.chip > .badge {
  font-size: 0.625rem;
}
</style>
