<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import { prospectsIn } from '@/core/queries/prospects'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { prospectWords } from '@/text/sentences/prospects'
import FittedText from '@/ui/layout/FittedText.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'

const [MOST_PROSPECTS, LINES] = [2, 3]

const sheets = useSheets()
const { state } = useGame()
const { width } = useWindowSize()
const prospects = computed(() =>
  prospectsIn(state.value)
    .slice(0, MOST_PROSPECTS)
    .map((prospect) => {
      const { goal, short, steps } = prospectWords(state.value, prospect)
      const count = steps.length
      const named = t('prospects.steps', { steps: steps.map(({ text }) => text).join(', '), count })
      return { aim: t('prospects.with', { goal, short }), named, count }
    }),
)
/** Where the names do not fit, the longest list gives way to a count first. */
const longestFirst = computed(() =>
  [...prospects.value].sort((a, b) => b.named.length - a.named.length),
)
</script>

<template>
  <VerdictCard class="live" compact @click="sheets.openSheet('standing')">
    <button type="button" class="prospects">
      <span class="unseen">{{ t('prospects.title') }}</span>
      <span v-if="state.armies.length === 0" class="grow small">{{ t('prospects.noArmies') }}</span>
      <FittedText
        v-else
        :key="JSON.stringify([prospects, width])"
        v-slot="{ cuts }"
        class="grow"
        :lines="LINES"
        :most-cuts="prospects.length"
      >
        <span v-for="each in prospects" :key="each.aim" class="prospect">
          {{ each.aim }}
          <template v-if="each.count === 0">{{ t('prospects.beyond') }}</template>
          <b v-else-if="longestFirst.indexOf(each) < cuts">{{ t('armies.units', each) }}</b>
          <b v-else>{{ each.named }}</b>
        </span>
      </FittedText>
      <ChevronRight :size="18" />
    </button>
  </VerdictCard>
</template>

<style scoped>
.live {
  padding-block: 8px 0;
  cursor: pointer;
}

/* It has room for all its lines, so that a tap never moves the list under the thumb. */
.prospects {
  display: flex;
  align-items: center;
  min-height: max(var(--target), 3.6rem);
  border-top: 1px solid var(--line);
  font-size: 0.875rem;
  text-align: start;
}

.prospect {
  display: block;
}

b {
  font-weight: 600;
}
</style>
