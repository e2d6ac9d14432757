<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { useEventListener, useWindowSize } from '@vueuse/core'
import { computed, ref } from 'vue'
import { prospectsIn } from '@/core/queries/prospects'
import { resultOf } from '@/core/queries/score-sheet'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { prospectWords } from '@/text/sentences/prospects'
import FittedText from '@/ui/layout/FittedText.vue'
import { contendersIn } from '@/widgets/score/contenders'
import VerdictGauge from '@/widgets/score/VerdictGauge.vue'

const LINES = 2

const sheets = useSheets()
const { state } = useGame()
const { width } = useWindowSize()
// The lines are measured again once the narrow font has replaced its stand-in.
const fontLoads = ref(0)
useEventListener(document.fonts, 'loadingdone', () => fontLoads.value++)

const gauge = computed(() => {
  const { sheet } = resultOf(state.value)
  const ends = sheet && contendersIn(state.value, sheet)
  return ends && { ...ends, verdict: sheet.verdict }
})
const line = computed(() => {
  const verdict = gauge.value?.verdict
  return verdict?.onTheLine ? t('verdict.onTheLine', verdict) : undefined
})
/** The sides that are nearest to changing the result, each in three wordings, the longest first. */
const prospects = computed(() =>
  prospectsIn(state.value)
    .toSorted((a, b) => a.short - b.short)
    .slice(0, line.value ? LINES - 1 : LINES)
    .map((prospect) => {
      const { need, steps } = prospectWords(state.value, prospect)
      if (steps.length === 0) return [need, need, need]
      const ways = [
        steps.map(({ text }) => text).join(', '),
        t('armies.units', { count: steps.length }),
      ]
      return [...ways.map((way) => t('prospects.with', { need, way })), need]
    }),
)

/** Each cut shortens the line that is then the longest. */
function cutDown(cuts: number): string[] {
  const left = prospects.value.map((wordings) => [...wordings])
  for (let cut = 0; cut < cuts; cut++)
    left
      .filter(({ length }) => length > 1)
      .sort(([a = ''], [b = '']) => b.length - a.length)[0]
      ?.shift()
  return left.map(([wording = '']) => wording)
}
</script>

<template>
  <section class="lid lower verdict" @click="sheets.openSheet('standing')">
    <VerdictGauge v-if="gauge" v-bind="gauge" tells="live" />
    <button type="button" class="prospects">
      <span class="unseen">{{ t('prospects.title') }}</span>
      <span v-if="state.armies.length === 0" class="grow">{{ t('prospects.noArmies') }}</span>
      <FittedText
        v-else
        :key="JSON.stringify([line, prospects, width, fontLoads])"
        v-slot="{ cuts }"
        class="grow"
        :lines="LINES"
        :most-cuts="2 * prospects.length"
      >
        <span v-if="line" class="prospect line">{{ line }}</span>
        <span v-for="(wording, index) in cutDown(cuts)" :key="index" class="prospect">{{
          wording
        }}</span>
      </FittedText>
      <ChevronRight :size="18" />
    </button>
  </section>
</template>

<style scoped>
.verdict {
  display: grid;
  align-content: start;
  padding: 0 var(--gutter);
  cursor: pointer;
}

/* It has room for both its lines, so that a tap never moves the list under the thumb. */
.prospects {
  display: flex;
  align-items: center;
  min-height: max(var(--target), 2.5rem);
  margin-block: -2px 0;
  font: 600 1rem/1.2 var(--display);
  text-align: start;
}

.prospect {
  display: block;
}

.line {
  color: var(--brass);
}
</style>
