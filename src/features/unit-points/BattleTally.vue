<script setup lang="ts">
import { computed } from 'vue'
import type { ScoreSheet } from '@/core/model/result'
import { colourOfSide } from '@/core/model/state'
import type { Loss } from '@/core/model/vocabulary'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { scoreWords } from '@/text/sentences/score-lines'
import LossIcon from '@/widgets/score/LossIcon.vue'

const LOSSES: readonly Loss[] = ['destroyed', 'half']

/** What each side did to the enemy, at a glance. */
const props = defineProps<{ sheet: ScoreSheet }>()
const { state, names } = useGame()

const sides = computed(() =>
  props.sheet.scores.map(({ side, lines }) => ({
    side,
    counts: LOSSES.map((loss) => ({
      loss,
      count: lines.filter((line) => line.kind === 'unit' && line.loss === loss).length,
    })),
    best: scoreWords(state.value, lines)
      .filter(({ line }) => line.kind === 'unit' && line.points > 0)
      .sort((a, b) => b.line.points - a.line.points)[0],
  })),
)
</script>

<template>
  <ul v-if="sides.some(({ best }) => best)" class="pair">
    <li
      v-for="{ side, counts, best } in sides"
      :key="side"
      class="card tally"
      :data-colour="colourOfSide(state, side)"
    >
      <h2 class="row-title">{{ names.side(side).side }}</h2>
      <p v-for="{ loss, count } in counts" :key="loss" class="count">
        <LossIcon :loss="loss" :size="16" />{{ t(`battle.tally-${loss}`, { count }) }}
      </p>
      <p v-if="best" class="grow best">
        <span class="caption">{{ t('battle.bestPrize') }}</span>
        <span class="row-title"
          >{{ best.title }} <b>{{ best.figure }}</b></span
        >
      </p>
    </li>
  </ul>
</template>

<style scoped>
.pair {
  align-items: stretch;
}

.tally {
  display: grid;
  align-content: start;
  gap: 3px;
  padding-block: 8px 10px;
  border-top: 4px solid var(--tint);
}

h2,
b {
  color: var(--tint);
  font-weight: inherit;
  white-space: normal;
}

.count {
  display: flex;
  align-items: center;
  gap: 6px;
  font: 600 1.0625rem/1.1 var(--display);
}

.best {
  gap: 2px;
  margin-top: 5px;
}
</style>
