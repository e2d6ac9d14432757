<script setup lang="ts">
import { computed } from 'vue'
import { limitSuggestedIn } from '@/core/queries/armies'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'

const sheets = useSheets()
const actions = useGameActions()
const { state } = useGame()
const limit = computed(() => state.value.rules.unitPoints?.pointLimit ?? 0)
</script>

<template>
  <section v-if="!state.limitAgreed" class="card row limit">
    <p class="grow">
      <span class="strong">{{ t('limit.question', { limit: numberText(limit) }) }}</span>
      <span class="small">{{
        t(limitSuggestedIn(state) === limit ? 'limit.suggested' : 'limit.assumed')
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
  gap: 4px 8px;
  padding-block: 6px;
  padding-right: 6px;
  border-color: var(--warning);
}

.grow {
  flex-basis: 7rem;
}
</style>
