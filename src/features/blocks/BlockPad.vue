<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { shortUnitText, unitText } from '@/text/sentences/units'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'

export interface PadKey {
  label: string
  /** The figures in words, for a screen reader. */
  description?: string
  /** Given only where a tap switches the type on and off. */
  picked?: boolean
  count?: number
  points?: number
}

/** Blocks to tap, by their symbols. Unless they are `large`, army, air and navy each begin a row. */
defineProps<{
  types: readonly UnitType[]
  colour?: Colour
  keyOf: (unit: Id) => PadKey
  large?: boolean
}>()
defineEmits<{ pick: [unit: Id] }>()

/** Someone who steers by voice says the name that they see. */
function spokenText(unit: Id, label: string): string {
  const short = shortUnitText(unit)
  return short === unitText(unit) ? label : t('losses.shownAs', { label, short })
}
</script>

<template>
  <div class="block-pad" :class="{ large }">
    <button
      v-for="({ id, domain, key }, index) in types.map((type) => ({
        ...type,
        key: keyOf(type.id),
      }))"
      :key="id"
      type="button"
      :class="{ first: types[index - 1]?.domain !== domain }"
      :aria-label="spokenText(id, key.label)"
      :aria-description="key.description"
      :aria-pressed="key.picked"
      @click="$emit('pick', id)"
    >
      <span class="face">
        <BlockSymbol :unit="id" :colour="colour" class="symbol" />
        <span v-if="key.picked" class="coin"><Check :size="13" :stroke-width="3.5" /></span>
        <span v-else-if="key.count" class="coin" :data-figure="`×${key.count}`" />
        <span v-if="key.points !== undefined" class="points" :data-figure="key.points" />
      </span>
      <span class="name">{{ shortUnitText(id) }}</span>
    </button>
  </div>
</template>

<style scoped>
.block-pad {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(3.4rem, 1fr));
  align-content: start;
  font: 600 0.75rem/1 var(--display);
}

.large {
  grid-template-columns: repeat(auto-fill, minmax(max(3.6rem, 18%), 1fr));
  font-size: 0.8125rem;
}

button {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 4px;
  padding-block: 6px 3px;
  border-radius: 7px;
}

.block-pad:not(.large) > .first {
  grid-column-start: 1;
}

.face {
  position: relative;
  display: grid;
  border-radius: 5px;
}

button:active {
  background-color: var(--wash);
}

.face:has(.coin) {
  outline: 2px solid light-dark(var(--ink), var(--brass));
  outline-offset: 1px;
}

.symbol {
  width: 2.375rem;
  height: 2.375rem;
}

.large .symbol {
  width: 2.75rem;
  height: 2.75rem;
}

[data-figure]::before {
  content: attr(data-figure);
}

[aria-pressed='false'] .symbol {
  filter: saturate(0.55);
}

.coin,
.points {
  position: absolute;
  font-size: 0.8125rem;
  white-space: nowrap;
}

.coin {
  inset: -7px -9px auto auto;
}

.points {
  inset: auto auto -2px -6px;
  min-width: 1.2em;
  padding: 0 2px 1px;
  border-radius: 4px;
  background: var(--inset);
  font-size: 0.75rem;
}
</style>
