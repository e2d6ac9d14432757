<script setup lang="ts">
import { computed } from 'vue'
import type { Spread } from '@/core/odds/dice'
import { t } from '@/text/i18n'
import { chanceText } from '@/text/sentences/amounts'

/** The chance of each value as a bar. `tone` colours those past a threshold. */
const props = defineProps<{
  spread: Spread
  label: string
  tone?: (value: number) => 'warning' | 'bad' | undefined
  brief?: boolean
  /** Lower values are left out. */
  from?: number
}>()

const TOO_RARE_TO_DRAW = 0.0005
const MOST_LABELS = 12
const MOST_CHANCES = 7

const bars = computed(() => {
  const all = props.spread.map((chance, value) => ({ chance, value })).slice(props.from)
  const shows = ({ chance }: { chance: number }): boolean => chance >= TOO_RARE_TO_DRAW
  return all.length <= MOST_CHANCES
    ? all
    : all.slice(all.findIndex(shows), all.findLastIndex(shows) + 1)
})
const highest = computed(() =>
  Math.max(...bars.value.map(({ chance }) => chance), Number.MIN_VALUE),
)
const labelEvery = computed(
  () =>
    [1, 2, 5, 10, 20].find(
      (step) =>
        bars.value.length <= step * (props.spread.length > 100 ? MOST_CHANCES : MOST_LABELS),
    ) ?? 50,
)
</script>

<template>
  <figure :class="{ brief }">
    <figcaption class="caption" :class="{ unseen: brief }">{{ label }}</figcaption>
    <div class="bars" :class="{ thin: bars.length > 40 }" aria-hidden="true">
      <div v-for="{ chance, value } in bars" :key="value" class="column">
        <span v-if="bars.length <= MOST_CHANCES" class="chance">{{ chanceText(chance) }}</span>
        <i :class="tone?.(value)" :style="{ '--share': chance / highest }" />
        <span class="value">{{ value % labelEvery === 0 ? value : '' }}</span>
      </div>
    </div>
    <component :is="brief ? 'div' : 'details'" :class="{ unseen: brief }">
      <summary v-if="!brief" class="link">{{ t('common.asTable') }}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{{ label }}</th>
            <th scope="col">{{ t('odds.chance') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ chance, value } in bars" :key="value">
            <th scope="row">{{ value }}</th>
            <td>{{ chanceText(chance) }}</td>
          </tr>
        </tbody>
      </table>
    </component>
  </figure>
</template>

<style scoped>
figure {
  --height: 4rem;
  position: relative;
  display: grid;
  gap: 4px;
}

.brief {
  --height: 2rem;
}

.bars {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 2px;
  background: linear-gradient(var(--edge) 0 0) 0 calc(100% - 1.4em + 1px) / 100% 1px no-repeat;
  font: 600 min(0.875rem, 4.2vw) / 1.3 var(--display);
}

.thin {
  gap: 0;
}

.column {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  max-width: 4rem;
  white-space: nowrap;
}

i {
  width: 100%;
  height: max(1px, var(--share) * var(--height));
  border-radius: 3px 3px 0 0;
  background: var(--tint, var(--accent));
  print-color-adjust: exact;
}

i.warning {
  background: repeating-linear-gradient(135deg, var(--warning) 0 4px, var(--card) 4px 5px);
}

i.bad {
  background: var(--bad);
}

.value {
  height: 1.4em;
  color: var(--muted);
}

summary {
  align-content: center;
  cursor: pointer;
}

table {
  width: 100%;
  font-size: 0.8125rem;
  text-align: center;
}
</style>
