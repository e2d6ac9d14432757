<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { prospectWords } from '@/app/words/prospects'
import { prospectsIn } from '@/core/readings/prospects'
import VerdictCard from '../score/VerdictCard.vue'

const LINES = 2

const overlays = useOverlays()
const { state } = useGame()
const prospects = computed(() =>
  prospectsIn(state.value)
    .slice(0, LINES)
    .map((prospect) => prospectWords(state.value, prospect)),
)
</script>

<template>
  <VerdictCard class="live" compact @click="overlays.openSheet('standing')">
    <button type="button" class="prospects" :class="{ single: prospects.length === 1 }">
      <span class="unseen">{{ t('prospects.title') }}</span>
      <span v-if="state.armies.length === 0" class="grow small">{{ t('prospects.noArmies') }}</span>
      <span v-else class="grow">
        <span v-for="{ goal, steps, gain } in prospects" :key="goal" class="prospect">
          {{ t('prospects.with', { goal, gain }) }}
          <b v-if="steps.length > 0">{{
            t('prospects.steps', {
              steps: steps.map(({ text }) => text).join(', '),
              count: steps.length,
            })
          }}</b>
          <template v-else>{{ t('prospects.beyond') }}</template>
        </span>
      </span>
      <ChevronRight :size="18" />
    </button>
  </VerdictCard>
</template>

<style scoped>
.live {
  padding-block: 8px 0;
  cursor: pointer;
}

/* Its height is fixed, so that a tap never moves the list under the thumb. */
.prospects {
  display: flex;
  align-items: center;
  height: max(var(--target), 2.9rem);
  border-top: 1px solid var(--line);
  font-size: 0.875rem;
  text-align: start;
}

.prospect {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 1;
  word-break: break-all;
}

.single .prospect {
  -webkit-line-clamp: 2;
  word-break: normal;
}

b {
  font-weight: 600;
}
</style>
