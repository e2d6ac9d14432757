<script setup lang="ts">
import { computed } from 'vue'
import { lastRound } from '@/core/endings/endings'
import type { Race } from '@/core/model/result'
import { colourOfSide } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'

const props = defineProps<{ race: Race }>()
const { state, names } = useGame()
const full = computed(() =>
  Math.max(1, props.race.target ?? 0, ...props.race.scores.map(({ total }) => total)),
)
</script>

<template>
  <div class="race">
    <p class="title">
      <span class="strong">{{ t(`report.measures.${race.kind}`) }}</span>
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
      <span class="small">{{ names.side(side).side }}</span>
      <i aria-hidden="true"><b :style="{ width: `${(100 * Math.max(0, total)) / full}%` }" /></i>
      <span class="figure">{{ numberText(total) }}</span>
    </p>
  </div>
</template>

<style scoped>
.race {
  display: grid;
  grid-template-columns: fit-content(35%) 1fr auto;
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
}

i,
b {
  display: block;
  height: 10px;
  border-radius: 5px;
  background: var(--line);
}

b {
  background: var(--tint);
  transition: width 0.25s;
}

.figure {
  min-width: 1em;
  color: var(--tint);
  text-align: end;
}
</style>
