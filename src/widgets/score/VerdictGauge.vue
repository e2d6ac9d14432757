<script setup lang="ts">
import { computed } from 'vue'
import type { Verdict } from '@/core/model/result'
import type { UnitPointRules } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import { pointsShortOfWin } from '@/core/unit-points/verdict'
import { numberText, t } from '@/text/i18n'
import { shortened } from '@/text/sentences/names'

export interface Contender {
  side: Id
  name: string
  /** How many players: "Blue wins", "Blue and Green win". */
  count: number
  colour?: Colour
  total: number
}

/** The draw band takes this share of the bar's width on each side of the middle. */
const BAND = 0.2

/** `compact` keeps its height steady. `overruled`: an outright win has made the points a footnote. */
const props = defineProps<{
  left: Contender
  right: Contender
  verdict: Verdict
  rules: UnitPointRules
  brief?: boolean
  compact?: boolean
  final?: boolean
  provisional?: boolean
  overruled?: boolean
}>()

const leader = computed(() =>
  [props.left, props.right].find(({ side }) => side === props.verdict.leader),
)
const words = computed(() => ({
  side: leader.value && shortened(leader.value.name),
  count: leader.value?.count,
  lead: numberText(props.verdict.lead),
}))
const outcome = computed(() =>
  props.verdict.winner
    ? t(props.provisional && !props.compact ? 'verdict.wouldWin' : 'verdict.wins', words.value)
    : t('verdict.draw'),
)
/** Long totals and long names are set smaller, and never cut. */
const lengths = computed(() => ({
  '--digits': Math.max(...[props.left, props.right].map(({ total }) => numberText(total).length)),
  '--word': Math.max(...outcome.value.split(' ').map(({ length }) => length)),
  '--letters': outcome.value.length,
}))
const needle = computed(() => {
  const { lead, margin } = props.verdict
  const reach = lead === 0 ? 0 : Math.min(0.48, (BAND * lead) / margin)
  return `${50 + 100 * (leader.value === props.left ? -reach : reach)}%`
})
</script>

<template>
  <div class="gauge" :class="{ brief, compact }" :style="lengths">
    <div class="totals">
      <p
        v-for="each in [left, right]"
        :key="each.side"
        class="total"
        :data-colour="each.colour ?? 'none'"
      >
        <span class="small">{{ shortened(each.name, 18) }}</span>
        <span class="figure">{{ numberText(each.total) }}</span>
      </p>
      <p class="outcome" role="status">
        <span v-if="!brief && !overruled" class="display">{{ outcome }}</span>
        <span v-else class="strong">{{ t('verdict.unitPoints') }}</span>
        <span class="small">{{
          leader
            ? t(
                (compact || (final && !brief && !overruled)) && verdict.winner
                  ? 'verdict.by'
                  : 'verdict.leads',
                words,
              )
            : t('verdict.level')
        }}</span>
      </p>
    </div>
    <div class="bar" aria-hidden="true">
      <i :data-colour="left.colour ?? 'none'" />
      <i class="band" :style="{ flex: `0 0 ${200 * BAND}%` }" />
      <i :data-colour="right.colour ?? 'none'" />
      <b :style="{ left: needle }" />
    </div>
    <p v-if="!brief && !overruled" class="small caption" :class="{ line: verdict.onTheLine }">
      {{
        t(verdict.onTheLine ? 'verdict.onTheLine' : 'verdict.margin', {
          margin: numberText(verdict.margin),
        })
      }}
    </p>
    <p v-if="!brief && !compact && !final && !overruled && leader && !verdict.winner" class="short">
      {{ t('verdict.short', { ...words, points: pointsShortOfWin(rules, verdict) }) }}
    </p>
  </div>
</template>

<style scoped>
.gauge {
  display: grid;
  gap: 8px;

  --figure: min(3rem, 13vw);
}

.totals {
  display: grid;
  grid-template-columns: minmax(max-content, 1fr) minmax(0, auto) minmax(max-content, 1fr);
  align-items: center;
  gap: 8px;
}

.total {
  display: grid;
  align-self: end;
  grid-row: 1;
}

.total .small {
  max-width: 30vw;
  font-size: min(0.8125rem, 4vw);
  line-height: 1.1;
}

.total + .total {
  grid-column: 3;
  justify-items: end;
  text-align: end;
}

.total .figure {
  min-width: 56px;
  color: var(--tint);
  font-size: min(var(--figure), 56vw / var(--digits));
}

.outcome {
  display: grid;
  grid-area: 1 / 2;
  text-align: center;
}

.outcome .display {
  font-size: min(1.875rem, 8.5vw, 66vw / var(--word));
}

.bar {
  position: relative;
  display: flex;
  height: 14px;
}

i {
  flex: 1;
  background: var(--tint);
}

i:first-child {
  border-radius: 7px 0 0 7px;
}

i:last-of-type {
  border-radius: 0 7px 7px 0;
}

.band {
  background: var(--line);
}

b {
  position: absolute;
  inset-block: -5px;
  width: 6px;
  border-radius: 3px;
  background: var(--ink);
  box-shadow: 0 0 0 2px var(--card);
  translate: -50%;
  transition: left 0.25s;
}

.caption {
  text-align: center;
}

.line {
  color: var(--warning);
  font-weight: 600;
}

.compact {
  gap: 5px;

  --figure: min(2.25rem, 11vw);
}

.compact :is(.outcome .small, .caption) {
  font-size: min(0.8125rem, 4vw);
  line-height: 1.15;
}

.compact .totals {
  min-height: calc(var(--figure) + 1.1rem);
}

.compact .outcome .display {
  font-size: min(1.625rem, 7.5vw, 88vw / var(--letters));
  line-height: 1.2;
}

.compact .bar {
  height: 10px;
}

.short {
  padding-top: 8px;
  border-top: 1px solid var(--line);
  font-size: 0.9375rem;
  text-align: center;
}

.brief {
  --figure: 1.875rem;
}

.brief .bar {
  height: 8px;
}
</style>
