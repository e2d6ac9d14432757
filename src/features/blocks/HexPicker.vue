<script setup lang="ts">
import { Building2, Check, House, Plane } from '@lucide/vue'
import { isLand, possibleHex, type Hex } from '@/core/blocks/hex'
import type { BlockRules } from '@/core/model/ruleset'
import { LAND_TERRAINS, SETTLEMENTS, TERRAINS } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import TerrainHex from './TerrainHex.vue'

/** A coast goes with any land terrain, so its tile is a switch and not one of the choices. */
const TILES = [...LAND_TERRAINS, 'coastal', ...TERRAINS.slice(LAND_TERRAINS.length)] as const
type Tile = (typeof TILES)[number]
const ICONS = { airfield: Plane, town: House, city: Building2 }

defineProps<{ rules: BlockRules }>()
const hex = defineModel<Hex>({ required: true })

function isChosen(tile: Tile): boolean {
  return tile === 'coastal' ? possibleHex(hex.value).coastal : tile === hex.value.terrain
}

function pick(tile: Tile): void {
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
      class="tile"
      :aria-pressed="isChosen(tile)"
      @click="pick(tile)"
    >
      <TerrainHex :terrain="tile" />
      <span class="coin">{{
        (tile === 'coastal' ? rules.stacking.coastal : rules.stacking.terrain[tile]).hex || '–'
      }}</span>
      <Check v-if="isChosen(tile)" class="chosen" :size="14" :stroke-width="3.5" />
      <span>{{ t(tile === 'coastal' ? 'hex.withCoast' : `terrain.${tile}`) }}</span>
    </button>
  </div>
  <div class="segments" role="group" :aria-label="t('hex.settlement')">
    <button
      v-for="settlement in [null, ...SETTLEMENTS]"
      :key="String(settlement)"
      type="button"
      :disabled="!isLand(hex.terrain)"
      :aria-pressed="settlement === possibleHex(hex).settlement"
      @click="hex = { ...hex, settlement }"
    >
      <component :is="ICONS[settlement]" v-if="settlement" :size="17" />
      {{ t(`settlements.${settlement ?? 'open'}`) }}
    </button>
  </div>
</template>

<style scoped>
.terrains {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(3.4rem, 18%), 1fr));
  gap: 5px;
}

@media (max-height: 440px) {
  .terrains {
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
  }
}

.tile {
  position: relative;
  gap: 2px;
  padding: 5px 0 3px;
  font-size: 0.875rem;
}

.tile > :first-child {
  width: 2.375rem;
}

.coin {
  position: absolute;
  inset: 3px auto auto 3px;
  font-size: 0.875rem;
}

.chosen {
  position: absolute;
  inset: 3px 3px auto auto;
}

.segments > button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 4px;
  padding-inline: 4px;
  font-size: 1rem;
}
</style>
