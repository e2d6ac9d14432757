<script setup lang="ts">
import { ChevronRight, TriangleAlert } from '@lucide/vue'
import { sidesOverLimit } from '@/core/queries/over-limit'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'

const sheets = useSheets()
const { state, names } = useGame()
</script>

<template>
  <button
    v-for="{ side, total, limit, over } in sidesOverLimit(state)"
    :key="side"
    type="button"
    class="card row over-limit"
    @click="sheets.openSheet('limit', sheets.isOpen() ? { then: 'back' } : {})"
  >
    <TriangleAlert :size="22" />
    <span class="grow">
      <span class="row-title">{{
        t('limit.sideOver', { ...names.side(side), points: t('limit.points', { count: over }) })
      }}</span>
      <span class="small">{{ t('limit.totalAndLimit', { total, limit }) }}</span>
    </span>
    <ChevronRight :size="18" />
  </button>
</template>

<style scoped>
.over-limit {
  gap: 8px;
  min-height: var(--target);
  padding: 3px 8px 3px 10px;
  background: var(--bad-wash);
  box-shadow: inset 0 0 0 1px var(--bad);
  color: var(--bad);
}

.row-title {
  font-size: min(1.0625rem, 8vw);
}

.small {
  color: inherit;
  font-size: 0.75rem;
}
</style>
