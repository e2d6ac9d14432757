<script setup lang="ts">
import { computed } from 'vue'
import type { Verdict } from '@/core/model/result'
import { numberText, t } from '@/text/i18n'
import { shortened } from '@/text/sentences/names'
import type { Contender } from './contenders'
import VerdictBar from './VerdictBar.vue'

const props = defineProps<{
  left: Contender
  right: Contender
  verdict: Verdict
  /** `live` and `settled` spell the verdict out. `points` gives only the lead, and `result` the gap. */
  tells: 'live' | 'settled' | 'points' | 'result'
  brief?: boolean
}>()

const words = computed(() => {
  const leader = [props.left, props.right].find(({ side }) => side === props.verdict.leader)
  return { ...leader?.words, lead: props.verdict.lead }
})
const headline = computed(() => {
  const { winner } = props.verdict
  if (props.tells === 'points' || props.tells === 'result') return t('verdict.unitPoints')
  if (props.tells === 'live') return t(winner ? 'verdict.winning' : 'verdict.drawing', words.value)
  return t(winner ? 'verdict.wins' : 'verdict.draw', words.value)
})
const lead = computed(() => {
  const { leader, winner } = props.verdict
  if (!leader) return t('verdict.level')
  if (props.tells === 'result') return t('verdict.apart', props.verdict)
  return t(winner && props.tells !== 'points' ? 'verdict.by' : 'verdict.leads', words.value)
})
/** Long totals and long names are set smaller, so that the gauge keeps its height. */
const lengths = computed(() => ({
  '--digits': Math.max(...[props.left, props.right].map(({ total }) => numberText(total).length)),
  '--headline': headline.value.length,
  '--lead': lead.value.length,
}))
</script>

<template>
  <div class="gauge" :class="[tells, { brief }]" :style="lengths">
    <div class="totals">
      <p
        v-for="each in [left, right]"
        :key="each.side"
        class="total"
        :data-colour="each.colour ?? 'none'"
      >
        <span class="name">{{ shortened(each.name, 36) }}</span>
        <span class="figure">{{ numberText(each.total) }}</span>
      </p>
      <p class="outcome" role="status">
        <span class="headline">{{ headline }}</span>
        <span class="lead">{{ lead }}</span>
      </p>
    </div>
    <VerdictBar :left="left" :right="right" :verdict="verdict" />
  </div>
</template>

<style scoped>
.gauge {
  display: grid;
  gap: 2px;
  container-type: inline-size;

  --tallest: min(3rem, 15cqi);
}

.brief {
  --tallest: min(2.125rem, 13cqi);
}

.totals {
  --figure: min(var(--tallest), 52cqi / var(--digits));
  --end: calc(var(--figure) * (0.48 * var(--digits) + 0.1));

  display: grid;
  grid-template: auto minmax(var(--tallest), auto) / var(--end) 1fr 1fr var(--end);
  align-items: center;
}

.total {
  display: contents;
}

.name,
:is(.points, .result) .headline {
  color: var(--muted);
  font: 600 min(0.875rem, 4.4cqi) / 1 var(--display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.name {
  grid-area: 1 / 1 / 2 / 3;
  align-self: end;
}

.figure {
  grid-area: 2 / 1;
  color: var(--tint);
  font-size: var(--figure);
}

.total + .total .name {
  grid-area: 1 / 3 / 2 / 5;
  text-align: end;
}

.total + .total .figure {
  grid-area: 2 / 4;
  justify-self: end;
}

.outcome {
  --room: calc(100cqi - 2 * var(--end) - 8px);

  display: grid;
  grid-area: 2 / 2 / 3 / 4;
  gap: 1px;
  padding-inline: 4px;
  text-align: center;
}

.points .outcome {
  padding-top: 4px;
}

.headline {
  font: 600 clamp(12px, var(--room) * 2.3 / var(--headline), min(1.75rem, 8.5cqi)) / 1
    var(--display);
}

.lead {
  font: 600 clamp(12px, var(--room) * 2.3 / var(--lead), min(1.0625rem, 5.4cqi)) / 1 var(--display);
}
</style>
