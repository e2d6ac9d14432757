<script setup lang="ts">
import { computed } from 'vue'
import type { Verdict } from '@/core/model/result'
import { t } from '@/text/i18n'
import type { Contender } from './contenders'

/** In percent of the bar's width, from its middle: where a draw ends, and where the needle stops. */
const [DRAW_REACH, FULL_REACH] = [100 / 6, 47]
const MOST_LETTERS = 16

const props = defineProps<{ left: Contender; right: Contender; verdict: Verdict }>()

/** The names stand above the bar, so long ones need not be repeated on it. */
const labels = computed(() => {
  const named = [props.left, props.right].map(({ words }) => t('verdict.wins', words))
  const fit = named.every(({ length }) => length <= MOST_LETTERS)
  return fit ? named : named.map(() => t('verdict.win'))
})
const needle = computed(() => {
  const { lead, leader, margin } = props.verdict
  const reach = lead === 0 ? 0 : Math.min(FULL_REACH, (DRAW_REACH * lead) / margin)
  return `${50 + (leader === props.left.side ? -reach : reach)}%`
})
</script>

<template>
  <div
    class="bar"
    aria-hidden="true"
    :style="{ '--letters': Math.max(...labels.map(({ length }) => length)) }"
  >
    <i :data-colour="left.colour ?? 'none'" :data-label="labels[0]" />
    <i class="draw" :data-label="t('verdict.draw')" />
    <i :data-colour="right.colour ?? 'none'" :data-label="labels[1]" />
    <b :style="{ left: needle }" />
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 2px;
  margin-block: 7px 4px;
  font: 600 min(0.8125rem, 54cqi / var(--letters)) / 1 var(--display);
}

i {
  padding: 4px 6px 5px;
  border-radius: 0 5px 5px 0;
  background: var(--fill);
  box-shadow: inset 0 0 0 1px #fff3;
  color: #fff;
  font-style: normal;
  letter-spacing: 0.06em;
  text-align: end;
  text-transform: uppercase;
  white-space: nowrap;
}

i::before {
  content: attr(data-label);
}

i:first-child {
  border-radius: 5px 0 0 5px;
  text-align: start;
}

.draw {
  border-radius: 0;
  background: #d5d9c5;
  color: var(--on-brass);
  text-align: center;
}

/* A pointer above and one below, so that the label between them can still be read. */
b {
  position: absolute;
  inset-block: -8px -5px;
  width: 16px;
  translate: -50%;
  transition: left 0.25s;
  filter: drop-shadow(0 0 1px var(--card));
}

b::before,
b::after {
  position: absolute;
  background: var(--ink);
  content: '';
}

b::before {
  inset: 0 0 auto;
  height: 12px;
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}

b::after {
  inset: auto 3px 0;
  height: 8px;
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
}
</style>
