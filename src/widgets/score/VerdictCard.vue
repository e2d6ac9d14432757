<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { victoryCityTarget } from '@/core/endings/endings'
import { colourOfSide } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { resultOf } from '@/core/queries/score-sheet'
import { ranked } from '@/core/unit-points/verdict'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { outcomeText } from '@/text/sentences/outcome'
import RaceBars from './RaceBars.vue'
import VerdictGauge, { type Contender } from './VerdictGauge.vue'
import VictoryTrack from './VictoryTrack.vue'

/** `closing`: this is the result about to be recorded. */
const props = defineProps<{
  brief?: boolean
  compact?: boolean
  closing?: boolean
  concededTo?: Id
}>()
const { state, names } = useGame()

const result = computed(() => resultOf(state.value, props.concededTo))
/** The leader and the runner-up, in their seats' order so that they do not swap ends. */
const gauge = computed(() => {
  const { sheet } = result.value
  const rules = state.value.rules.unitPoints
  const front = ranked(sheet?.scores ?? []).slice(0, 2)
  const [left, right] = (sheet?.scores ?? [])
    .filter((score) => front.includes(score))
    .map(({ side, total }): Contender => {
      const { side: name, count } = names.value.side(side)
      return {
        side,
        name,
        count,
        total,
        colour: colourOfSide(state.value, side),
      }
    })
  return sheet && rules && left && right && { left, right, rules, verdict: sheet.verdict }
})
</script>

<template>
  <section class="card stack verdict" :class="{ compact }">
    <div v-if="result.victory && !brief" class="row outright">
      <Trophy :size="32" class="accent" />
      <div class="grow">
        <h2 class="display">{{ t('verdict.winsOutright', names.side(result.victory.side)) }}</h2>
        <p class="small">{{ t(`verdict.by-${result.victory.by}`) }}</p>
      </div>
    </div>
    <VerdictGauge
      v-if="gauge"
      v-bind="gauge"
      :brief="brief"
      :compact="compact"
      :final="!!state.result"
      :provisional="!state.result && !closing"
      :overruled="!!result.victory"
    />
    <h2 v-else-if="!result.victory && (state.result || closing)" class="display">
      {{ outcomeText(state) }}
    </h2>
    <RaceBars v-for="race in result.races" :key="race.kind" :race="race" />
    <VictoryTrack v-if="victoryCityTarget(state.rules)" />
    <slot />
  </section>
</template>

<style scoped>
.compact {
  gap: 5px;
}

.outright {
  padding-top: 0;
  border-bottom: 1px solid var(--line);
}
</style>
