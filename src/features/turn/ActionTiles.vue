<script setup lang="ts">
import type { Id } from '@/core/model/values'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import type { ActionTile } from './action-tiles'

/** `as` records for a player whose go it is not. */
defineProps<{ tiles: readonly ActionTile[]; as?: Id }>()
const sheets = useSheets()
</script>

<template>
  <div class="tiles">
    <button
      v-for="tile in tiles"
      :key="tile.sheet"
      type="button"
      class="tile"
      @click="sheets.openSheet(tile.sheet, { as })"
    >
      <component :is="tile.icon" :size="22" />{{ t(`actions.${tile.sheet}`) }}
    </button>
    <slot />
  </div>
</template>
