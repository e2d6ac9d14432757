<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { prospectWords } from '@/app/words/prospects'
import { prospectsIn } from '@/core/readings/prospects'
import FittedText from '@/ui/FittedText.vue'
import VerdictCard from '../score/VerdictCard.vue'

const LINES = 2

const overlays = useOverlays()
const { state } = useGame()
const { width } = useWindowSize()
const prospects = computed(() =>
  prospectsIn(state.value)
    .slice(0, LINES)
    .map((prospect) => {
      const { goal, gain, steps } = prospectWords(state.value, prospect)
      const count = steps.length
      const named = t('prospects.steps', { steps: steps.map(({ text }) => text).join(', '), count })
      return { aim: t('prospects.with', { goal, gain }), named, count }
    }),
)
</script>

<template>
  <VerdictCard class="live" compact @click="overlays.openSheet('standing')">
    <button type="button" class="prospects">
      <span class="unseen">{{ t('prospects.title') }}</span>
      <span v-if="state.armies.length === 0" class="grow small">{{ t('prospects.noArmies') }}</span>
      <span v-else class="grow">
        <FittedText
          v-for="{ aim, named, count } in prospects"
          :key="[aim, named, width, prospects.length].join()"
          v-slot="{ fits }"
          :lines="LINES / prospects.length"
        >
          {{ aim }}
          <b v-if="count > 0">{{ fits ? named : t('armies.units', { count }) }}</b>
          <template v-else>{{ t('prospects.beyond') }}</template>
        </FittedText>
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

/* It has room for both lines, so that a tap never moves the list under the thumb. */
.prospects {
  display: flex;
  align-items: center;
  min-height: max(var(--target), 2.9rem);
  border-top: 1px solid var(--line);
  font-size: 0.875rem;
  text-align: start;
}

b {
  font-weight: 600;
}
</style>
