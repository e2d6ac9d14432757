<script setup lang="ts">
import { ChevronDown, ChevronUp, TriangleAlert, X } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import type { Place } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { placeAndCityText } from '@/text/sentences/places'
import HolderBadge from '@/widgets/places/HolderBadge.vue'
import type { Total } from './capture-totals'

/** It is as high empty as full, so that it does not grow over the map as places are tapped. */
const props = defineProps<{ places: Place[]; totals: Total[]; warnings: string[] }>()
defineEmits<{ drop: [place: Place] }>()
const showsDetails = defineModel<boolean>('details', { required: true })
const { state, names } = useGame()

const chips = useTemplateRef('chips')
watch(
  () => props.places.length,
  (now, was) => now > was && chips.value?.scrollTo({ left: chips.value.scrollWidth }),
  { flush: 'post' },
)
</script>

<template>
  <div class="card summary">
    <p v-if="places.length === 0" class="small hint">{{ t('capture.hint') }}</p>
    <template v-else>
      <div ref="chips" class="chips" tabindex="-1">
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
      <button
        type="button"
        class="totals"
        :aria-expanded="showsDetails"
        @click="showsDetails = !showsDetails"
      >
        <span class="unseen">{{ t('capture.details') }}</span>
        <span class="figures">
          <span v-for="{ label, figure } in totals" :key="label" class="total">
            <span class="figure">{{ figure }}</span> <span class="label">{{ label }}</span>
          </span>
        </span>
        <component :is="showsDetails ? ChevronDown : ChevronUp" :size="20" />
      </button>
      <p v-if="warnings.length > 0" class="small strong bad warnings" role="status">
        <TriangleAlert :size="14" /> {{ dotted(...warnings) }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.summary {
  display: grid;
  align-content: start;
  min-height: calc(2 * var(--target) + 6px);
  padding: 0 0 4px;
}

.summary:has(.hint) {
  align-content: center;
}

.hint {
  padding: 4px var(--gutter) 0;
  font-size: 0.875rem;
  text-align: center;
}

.chips {
  display: flex;
  gap: 4px;
  padding-inline: 6px;
  overflow-x: auto;
  scrollbar-width: none;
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

.totals {
  position: relative;
  display: flex;
  align-items: center;
  min-height: var(--target);
  padding-inline: var(--gutter) 8px;
  text-align: start;
}

.figures {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 2px 14px;
}

.total {
  display: grid;
}

.label {
  color: var(--muted);
  font: 600 0.875rem/1.1 var(--display);
}

.warnings {
  padding: 2px var(--gutter);
}

.warnings > svg {
  vertical-align: -2px;
}
</style>
