<script setup lang="ts">
import { computed } from 'vue'
import type { ScoreSheet } from '@/core/model/result'
import { colourOfSide } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import { opponentsText, scoreWords } from '@/text/sentences/score-lines'
import ScoreLineRow from './ScoreLineRow.vue'
import TeamBadges from './TeamBadges.vue'

const props = defineProps<{ score: ScoreSheet['scores'][number]; scoredOnly?: boolean }>()
const { state, names } = useGame()

/** Units are named among all of their army, so that twins keep their numbers. */
const lines = computed(() => {
  const all = scoreWords(state.value, props.score.lines)
  const isScored = ({ line }: (typeof all)[number]): boolean => line.kind !== 'unit' || !!line.loss
  const scored = all.filter(isScored)
  return props.scoredOnly ? scored : [...scored, ...all.filter((each) => !isScored(each))]
})
</script>

<template>
  <ul
    class="card rows side-score"
    :aria-label="names.side(score.side).side"
    :data-colour="colourOfSide(state, score.side)"
  >
    <li class="row head">
      <TeamBadges class="team" :side="score.side" />
      <span class="grow">
        <span class="display">{{ t('score.of', names.side(score.side)) }}</span>
        <span v-if="lines.length === 0" class="small">{{
          t(state.result ? 'score.nothingAtAll' : 'score.nothing')
        }}</span>
        <span v-else class="small">{{ opponentsText(state, score.lines) }}</span>
      </span>
      <span class="figure">{{ numberText(score.total) }}</span>
    </li>
    <ScoreLineRow v-for="(words, index) in lines" :key="index" v-bind="words" />
  </ul>
</template>

<style scoped>
.head {
  gap: 8px;
  padding-block: 8px;
}

/* A team's badges stack, and leave the width to its names. */
.team {
  flex: none;
  max-width: 32px;
}

.display {
  font-size: min(1.375rem, 8vw);
}

.head .figure {
  color: var(--tint);
  font-size: min(2.25rem, 12vw);
}
</style>
