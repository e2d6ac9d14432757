<script setup lang="ts">
import { Bomb, Flag, Hammer, Package, Pencil, ShoppingCart, Skull, Wrench } from '@lucide/vue'
import { computed, type Component } from 'vue'
import type { Action } from '@/core/actions/action'
import { offers } from '@/core/actions/decide'
import type { Id } from '@/core/model/values'
import { lossesScore } from '@/core/queries/races'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'

/** `as` records for a player whose go it is not. */
defineProps<{ as?: Id }>()

const TILES = [
  { sheet: 'buy', action: 'buy', icon: ShoppingCart },
  { sheet: 'capture', action: 'capture', icon: Flag },
  { sheet: 'raid', action: 'raid', icon: Bomb },
  { sheet: 'block-lost', action: 'lose-block', icon: Skull },
  { sheet: 'build', action: 'build', icon: Hammer },
  { sheet: 'repair', action: 'repair', icon: Wrench },
  { sheet: 'resource', action: 'deliver-resource', icon: Package },
  { sheet: 'by-hand', action: 'set-number', icon: Pencil },
] as const satisfies { sheet: string; action: Action['kind']; icon: Component }[]

const sheets = useSheets()
const { state } = useGame()
const tiles = computed(() =>
  TILES.filter(
    ({ action }) =>
      offers(state.value, action) && (action !== 'lose-block' || lossesScore(state.value.rules)),
  ),
)
</script>

<template>
  <div class="tiles" :class="{ few: tiles.length % 4 !== 0 }">
    <button
      v-for="tile in tiles"
      :key="tile.sheet"
      type="button"
      class="tile"
      @click="sheets.openSheet(tile.sheet, { as })"
    >
      <component :is="tile.icon" />{{ t(`actions.${tile.sheet}`) }}
    </button>
  </div>
</template>

<style scoped>
.few {
  grid-template-columns: repeat(auto-fit, minmax(max(5.5rem, 30%), 1fr));
  gap: 6px;
}

.few .tile {
  grid-auto-flow: column;
  align-items: center;
  gap: min(7px, 1.2vw);
  min-height: 48px;
  font-size: min(0.875rem, 4.1vw);
}
</style>
