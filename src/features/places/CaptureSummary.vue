<script setup lang="ts">
import { ChevronDown, ChevronUp, TriangleAlert } from '@lucide/vue'
import type { Place } from '@/core/model/state'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import type { Total } from './capture-totals'
import CaptureChips from './CaptureChips.vue'

/** It is as high empty as full, so that it does not grow over the map as places are tapped. */
defineProps<{ places: Place[]; totals: Total[]; warnings: string[] }>()
defineEmits<{ drop: [place: Place] }>()
const showsDetails = defineModel<boolean>('details', { required: true })
</script>

<template>
  <div class="card summary">
    <p v-if="places.length === 0" class="small hint">{{ t('capture.hint') }}</p>
    <template v-else>
      <CaptureChips :places="places" @drop="$emit('drop', $event)" />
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
  gap: 2px min(14px, 3.5vw);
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
