<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { useSession } from '@/app/session'
import { numberText } from '@/app/words/amounts'
import { limitSuggestedIn } from '@/core/readings/armies'

const overlays = useOverlays()
const session = useSession()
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
      @click="overlays.openSheet('limit', overlays.sheet ? { then: 'back' } : {})"
    >
      {{ t('limit.change') }}
    </button>
    <button type="button" class="button" @click="session.recordTap({ kind: 'agree-limit', limit })">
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
