<script setup lang="ts">
import type { UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { t } from '@/text/i18n'
import { shortUnitText, unitText, withShortName } from '@/text/sentences/units'
import UnitSilhouette from './UnitSilhouette.vue'

const COLUMNS = 3

/** Units as counters. A tap adds one, and those that are counted take the colour around the pad. */
const props = defineProps<{
  units: readonly UnitType[]
  countOf: (unit: Id) => number
  /** The one that `CountKeys` would change. */
  current?: Id
  /** The figure on its coin, and what that means. */
  coinOf: (unit: UnitType) => { figure: number; text: string }
  /** The first counter is wide where that makes the rows come out even. */
  noteOf?: (unit: UnitType, isWide: boolean) => string
}>()
defineEmits<{ add: [unit: Id] }>()

function labelOf(unit: UnitType): string {
  const values = { unit: unitText(unit.id), detail: props.coinOf(unit).text }
  return withShortName(t('pad.add', { ...values, count: props.countOf(unit.id) }), unit.id)
}

function isWide(index: number): boolean {
  return index === 0 && props.units.length % COLUMNS === COLUMNS - 1
}
</script>

<template>
  <div class="pad">
    <button
      v-for="(unit, index) in units"
      :key="unit.id"
      type="button"
      :class="[
        unit.domain,
        {
          counted: countOf(unit.id) > 0,
          current: unit.id === current,
          wide: isWide(index),
        },
      ]"
      :aria-label="labelOf(unit)"
      @click="$emit('add', unit.id)"
    >
      <span class="coin" :data-figure="coinOf(unit).figure" />
      <UnitSilhouette :unit="unit.id" class="picture" />
      <span v-if="countOf(unit.id) > 0" class="count" :data-figure="countOf(unit.id)" />
      <span class="words">
        <span>{{ shortUnitText(unit.id) }}</span>
        <span v-if="noteOf" class="note" :data-figure="noteOf(unit, isWide(index))" />
      </span>
    </button>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 5px;
}

button {
  position: relative;
  display: grid;
  grid-template: minmax(26px, 1fr) auto / auto 1fr auto;
  max-height: 7rem;
  padding: 4px 5px 3px;
  border-bottom: 3px solid var(--edge);
  border-radius: 7px;
  background: var(--card);
}

.land {
  --card: light-dark(#f6efd5, #343220);
  --edge: light-dark(#bdb28a, #595538);
}

.air {
  --card: light-dark(#e6eef0, #2a3333);
  --edge: light-dark(#a9b8ba, #495858);
}

.sea {
  --card: light-dark(#c9dde8, #1f303c);
  --edge: light-dark(#8fabbb, #3b566a);
}

.counted {
  --muted: #fff;

  border-color: #0006;
  background: var(--fill, var(--box));
  color: #fff;
}

/* Some players' colours are close to the dark theme's counters. */
.counted:not(.current) {
  box-shadow: inset 0 0 0 1px light-dark(transparent, #fff9);
}

.current {
  box-shadow:
    0 0 0 1px var(--page),
    0 0 0 3px var(--ink);
}

button:focus-visible {
  outline-color: currentcolor;
  outline-offset: -4px;
}

button:active {
  border-bottom-color: transparent;
}

.wide {
  grid-column: span 2;
}

/* It takes what room is left, and asks for none. WebKit would take a percentage of the whole button otherwise. */
.picture {
  position: absolute;
  grid-area: 1 / 2 / 2 / 3;
  width: 100%;
  height: 100%;
}

.count {
  display: flex;
  grid-area: 1 / 3;
  flex-direction: row-reverse;
  align-items: baseline;
  align-self: center;
  font: 600 1.875rem/0.9 var(--display);
  white-space: nowrap;
}

.count::after {
  content: '×';
  font-size: 0.55em;
}

.words {
  display: flex;
  flex-wrap: wrap;
  grid-area: 2 / 1 / 3 / 4;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 3px;
  font: 600 0.9375rem/1.1 var(--display);
  text-align: start;
}

.note {
  color: var(--muted);
  font-size: 0.75rem;
}

@container (max-height: 32em) and (min-width: 36em) {
  .pad {
    grid-template-columns: repeat(auto-fill, minmax(4.75rem, 1fr));
  }

  button:not(.wide) .note {
    display: none;
  }
}

@container (max-width: 16em) {
  .pad {
    grid-template-columns: 1fr 1fr;
  }

  .wide {
    grid-column: auto;
  }
}
</style>
