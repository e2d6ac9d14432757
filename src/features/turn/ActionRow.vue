<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computedData } from '@/stores/computed-data'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { tilesInRow } from './action-tiles'
import ActionTiles from './ActionTiles.vue'

const sheets = useSheets()
const { state } = useGame()
const tiles = computedData(() => tilesInRow(state.value))
</script>

<template>
  <ActionTiles class="action-row" :tiles="tiles">
    <button type="button" class="tile" @click="sheets.openSheet('more')">
      <Ellipsis :size="22" />{{ t('actions.more') }}
    </button>
  </ActionTiles>
</template>

<style scoped>
/* A long word takes room from the short ones. */
.action-row {
  grid-auto-columns: minmax(var(--target), auto);
  grid-auto-flow: column;
  grid-template-columns: none;
  gap: min(4px, 1vw);
}

.action-row :deep(.tile) {
  padding-inline: 1px;
  font-size: clamp(0.8125rem, 3.9vw, 0.9375rem);
  overflow-wrap: normal;
}

/* Large text needs more than one row. */
@container (max-width: 19.5em) or ((max-height: 32em) and (36em <= width < 40em)) {
  .action-row {
    display: flex;
    flex-wrap: wrap;
  }

  .action-row :deep(.tile) {
    flex: 1 1 auto;
    min-width: 28%;
  }
}
</style>
