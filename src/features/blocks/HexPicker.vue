<script setup lang="ts">
import { isLand, possibleHex, type Hex } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import { LAND_TERRAINS, SETTLEMENTS, TERRAINS } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'

/** A coast goes with any land terrain, so its tile is a switch and not one of the choices. */
const TILES = [...LAND_TERRAINS, 'coastal', ...TERRAINS.slice(LAND_TERRAINS.length)] as const

defineProps<{ rules: BlockRules }>()
const hex = defineModel<Hex>({ required: true })

function pick(tile: (typeof TILES)[number]): void {
  const { terrain, coastal } = possibleHex(hex.value)
  const change =
    tile === 'coastal'
      ? { coastal: !coastal, terrain: isLand(terrain) ? terrain : 'clear' }
      : { terrain: tile }
  hex.value = { ...hex.value, ...change }
}
</script>

<template>
  <div class="terrains" role="group" :aria-label="t('hex.terrain')">
    <button
      v-for="tile in TILES"
      :key="tile"
      type="button"
      :aria-pressed="tile === 'coastal' ? possibleHex(hex).coastal : tile === hex.terrain"
      @click="pick(tile)"
    >
      <span class="shape" :class="tile">
        <span class="figure">{{
          (tile === 'coastal' ? rules.stacking.coastal : rules.stacking.terrain[tile]).hex || '–'
        }}</span>
        <span class="name">{{ t(tile === 'coastal' ? 'hex.withCoast' : `terrain.${tile}`) }}</span>
      </span>
    </button>
  </div>
  <SegmentedChoice
    v-if="isLand(hex.terrain)"
    :model-value="hex.settlement"
    :label="t('hex.settlement')"
    :options="[null, ...SETTLEMENTS]"
    :text="(each) => t(`settlements.${each ?? 'open'}`)"
    @update:model-value="hex = { ...hex, settlement: $event }"
  />
</template>

<style scoped>
.terrains {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(3.4rem, 18%), 1fr));
  gap: 4px;
}

@media (min-width: 600px) {
  .terrains {
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
  }
}

button {
  container-type: inline-size;
  outline-offset: 0;
}

.shape {
  display: grid;
  place-content: center;
  aspect-ratio: 0.9;
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  font-size: 0.75rem;
  font-weight: 600;
  white-space: nowrap;
}

.name {
  font: 600 min(0.875rem, 25cqw) var(--display);
}

.clear {
  background: light-dark(#d5e0a8, #3f4d25);
}
.forest {
  background: light-dark(#9fc48f, #24462a);
}
.desert {
  background: light-dark(#ecd699, #5a4a1f);
}
.marsh {
  background: light-dark(#a9c8b8, #2b4a41);
}
.mountain {
  background: light-dark(#c5ac92, #52402f);
}
.coastal {
  background: light-dark(#b5d8e4, #26505e);
}
.sea {
  background: light-dark(#88b4dc, #223f66);
}
.alpine {
  background: light-dark(#e0e0e6, #43454d);
}
.shoal {
  background: light-dark(#d0e6df, #364a49);
}

[aria-pressed='true'] .shape {
  background: var(--ink);
  color: var(--page);
}
</style>
