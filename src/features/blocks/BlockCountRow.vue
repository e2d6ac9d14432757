<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { LIMITS } from '@/core/model/limits'
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import CountStepper from '@/ui/fields/CountStepper.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'

/** A number of blocks, pictured by `unit` or by the slot. `excess` of them are over a limit. */
withDefaults(
  defineProps<{
    title: string
    detail: string
    label?: string
    unit?: Id
    colour?: Colour
    excess?: number
  }>(),
  { excess: 0 },
)
const count = defineModel<number>({ required: true })
</script>

<template>
  <div class="row">
    <slot><BlockSymbol :unit="unit" :colour="colour" :size="32" /></slot>
    <div class="grow">
      <span class="row-title">{{ title }}</span>
      <span class="notes">
        <span class="small" :class="{ replaced: excess > 0 }">{{ detail }}</span>
        <span v-if="excess > 0" class="small strong bad over">
          <TriangleAlert :size="15" />{{ t('hex.tooMany', { count: excess }) }}
        </span>
      </span>
    </div>
    <CountStepper
      v-model="count"
      :class="{ bad: excess > 0 }"
      :label="label ?? title"
      :max="LIMITS.count"
    />
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  justify-content: end;
  gap: 4px 8px;
}

.grow {
  flex-basis: 6rem;
}

/* The warning takes the detail's place, so that the stepper stays under the finger. */
.notes {
  display: grid;
  line-height: 1.15;
}

.notes > * {
  grid-area: 1 / 1;
}

.replaced {
  visibility: hidden;
}

.over {
  display: flex;
  gap: 4px;
}
</style>
