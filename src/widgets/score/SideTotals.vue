<script setup lang="ts">
import type { ScoreSheet } from '@/core/model/result'
import { colourOfSide } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'

/** The Unit Points of more sides than the gauge has ends. */
defineProps<{ sheet: ScoreSheet }>()
const { state, names } = useGame()
</script>

<template>
  <div class="side-totals">
    <p class="title" role="status">
      <span class="caption">{{ t('verdict.unitPoints') }}</span>
      <span class="lead">{{
        sheet.verdict.leader
          ? t('verdict.leads', {
              ...names.side(sheet.verdict.leader),
              lead: sheet.verdict.lead,
            })
          : t('verdict.level')
      }}</span>
    </p>
    <p
      v-for="{ side, total } in sheet.scores"
      :key="side"
      class="total"
      :data-colour="colourOfSide(state, side)"
    >
      <span class="name">{{ names.side(side).side }}</span>
      <span class="figure">{{ numberText(total) }}</span>
    </p>
  </div>
</template>

<style scoped>
.side-totals {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(8rem, 40%), 100%), 1fr));
  gap: 6px 10px;
}

.title {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 8px;
}

.lead,
.name {
  font: 600 0.9375rem/1 var(--display);
}

.total {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 4px;
  padding-left: 5px;
  border-left: 3px solid var(--tint);
}

.name {
  flex: 1 1 min-content;
}

.figure {
  color: var(--tint);
  font-size: 1.625rem;
}
</style>
