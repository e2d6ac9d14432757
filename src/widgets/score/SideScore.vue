<script setup lang="ts">
import { computed } from 'vue'
import type { ScoreSheet } from '@/core/model/result'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import { opponentsText, scoreWords } from '@/text/sentences/score-lines'
import SumLine from '@/ui/layout/SumLine.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import RemoveBonusButton from './RemoveBonusButton.vue'

const props = defineProps<{ score: ScoreSheet['scores'][number]; scoredOnly?: boolean }>()
const { state, names } = useGame()

const team = computed(() => state.value.players.filter(({ side }) => side === props.score.side))
/** Units are named among all of their army, so that twins keep their numbers. */
const lines = computed(() => {
  const all = scoreWords(state.value, props.score.lines)
  const isScored = ({ line }: (typeof all)[number]): boolean => line.kind !== 'unit' || !!line.loss
  const scored = all.filter(isScored)
  return props.scoredOnly ? scored : [...scored, ...all.filter((each) => !isScored(each))]
})
</script>

<template>
  <ul class="card rows side-score" :aria-label="names.side(score.side).side">
    <li class="row">
      <span class="team"
        ><PlayerBadge v-for="player in team" :key="player.id" :player="player"
      /></span>
      <span class="grow">
        <span class="strong">{{ t('score.of', names.side(score.side)) }}</span>
        <span v-if="lines.length === 0" class="small">{{
          t(state.result ? 'score.nothingAtAll' : 'score.nothing')
        }}</span>
        <span v-else class="small">{{ opponentsText(state, score.lines) }}</span>
      </span>
      <span class="figure total">{{ numberText(score.total) }}</span>
    </li>
    <SumLine
      v-for="({ line, ...words }, index) in lines"
      :key="index"
      v-bind="words"
      :class="{ nothing: line.points === 0 }"
    >
      <RemoveBonusButton
        v-if="line.kind === 'bonus' && !state.result"
        :bonus="line.id"
        :title="words.title"
      />
    </SumLine>
  </ul>
</template>

<style scoped>
.team {
  display: flex;
  flex: none;
  gap: 3px;
}

.total {
  font-size: 2rem;
}

.nothing {
  color: var(--muted);
}
</style>
