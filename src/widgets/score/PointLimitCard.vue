<script setup lang="ts">
import { computed } from 'vue'
import { sidesOf } from '@/core/model/state'
import { listedCostOf } from '@/core/queries/over-limit'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'

const sheets = useSheets()
const actions = useGameActions()
const { state } = useGame()
const limit = computed(() => state.value.rules.unitPoints?.pointLimit ?? 0)
const totals = computed(() =>
  sidesOf(state.value)
    .map((side) => listedCostOf(state.value, side))
    .filter((total) => total > 0),
)
</script>

<template>
  <section v-if="!state.limitAgreed" class="card row limit">
    <p class="grow">
      <span class="row-title">{{ t('limit.question', { count: limit }) }}</span>
      <span class="small">{{
        totals.length > 0
          ? t('limit.lists', { totals: totals.map(numberText).join(' / '), count: totals.length })
          : t('limit.assumed')
      }}</span>
    </p>
    <button
      type="button"
      class="link"
      @click="sheets.openSheet('limit', sheets.isOpen() ? { then: 'back' } : {})"
    >
      {{ t('limit.change') }}
    </button>
    <button type="button" class="button" @click="actions.recordTap({ kind: 'agree-limit', limit })">
      {{ t('limit.confirm') }}
    </button>
  </section>
</template>

<style scoped>
.limit {
  flex-wrap: wrap;
  justify-content: end;
  gap: 0 10px;
  padding: 2px 2px 2px var(--gutter);
  background: var(--warning-wash);
}

.grow {
  flex-basis: 7rem;
}

.small {
  color: var(--ink);
  font-size: 0.75rem;
}

.limit .button {
  min-height: var(--target);
  background: var(--card);
}
</style>
