<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { tilesInRow } from './action-tiles'
import ActionTiles from './ActionTiles.vue'

const sheets = useSheets()
const { state } = useGame()
</script>

<template>
  <ActionTiles class="action-row" :tiles="tilesInRow(state)">
    <button type="button" class="tile" @click="sheets.openSheet('more')">
      <Ellipsis :size="22" />{{ t('actions.more') }}
    </button>
  </ActionTiles>
</template>

<style scoped>
.action-row {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

/* A long word takes room from the short ones, and the row wraps before any word does. */
.action-row :deep(.tile) {
  flex: 1 1 0;
  min-width: max-content;
  grid-template-columns: minmax(40px, max-content);
  white-space: nowrap;
}
</style>
