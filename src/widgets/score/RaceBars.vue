<script setup lang="ts">
import { computed } from 'vue'
import { lastRound } from '@/core/endings/endings'
import type { Race } from '@/core/model/result'
import { colourOfSide } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'

/** A short race is drawn with a notch for each point. */
const MOST_NOTCHES = 20

const props = defineProps<{ race: Race }>()
const { state, names } = useGame()
const full = computed(() =>
  Math.max(1, props.race.target ?? 0, ...props.race.scores.map(({ total }) => total)),
)
</script>

<template>
  <div class="race">
    <p class="title">
      <span class="caption">{{ t(`report.measures.${race.kind}`) }}</span>
      <span v-if="race.target || !state.result" class="small">{{
        race.target
          ? t('effects.target', race)
          : t('races.highest', { last: lastRound(state.rules) })
      }}</span>
    </p>
    <p
      v-for="{ side, total } in race.scores"
      :key="side"
      class="lane"
      :data-colour="colourOfSide(state, side)"
    >
      <span class="row-title">{{ names.side(side).side }}</span>
      <i aria-hidden="true" :class="{ counted: full <= MOST_NOTCHES }" :style="{ '--full': full }"
        ><b :style="{ width: `${(100 * Math.max(0, total)) / full}%` }"
      /></i>
      <span class="figure">{{ numberText(total) }}</span>
    </p>
  </div>
</template>

<style scoped>
.race {
  display: grid;
  grid-template-columns: fit-content(45%) minmax(24px, 1fr) auto;
  align-items: center;
  gap: 3px 10px;
}

.title {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 8px;
}

.lane {
  display: contents;
  color: var(--tint);
}

.row-title {
  font-size: min(1.1875rem, 7vw);
}

i,
b {
  display: block;
  height: 14px;
  border-radius: 3px;
  background: var(--line);
}

.counted {
  mask: linear-gradient(to left, transparent 2px, #000 0) 0 0 / calc(100% / var(--full));
}

b {
  background: var(--tint);
  transition: width 0.25s;
}

.figure {
  min-width: 0.6em;
  text-align: end;
}
</style>
