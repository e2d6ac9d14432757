<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useSession } from '@/app/session'
import { numberText, signedText } from '@/app/words/amounts'
import { unitText } from '@/app/words/units'
import type { ScoreLine, ScoreSheet } from '@/core/model/result'
import IconButton from '@/ui/IconButton.vue'
import PlayerBadge from '@/ui/PlayerBadge.vue'
import SumLine from '@/ui/SumLine.vue'

const props = defineProps<{ score: ScoreSheet['scores'][number] }>()
const session = useSession()
const { state, names } = useGame()

const team = computed(() => state.value.players.filter(({ side }) => side === props.score.side))

function words(line: ScoreLine): { title: string; detail?: string } {
  switch (line.kind) {
    case 'blocks':
      return {
        title: t('score.blockOf', {
          player: names.value.player(line.owner),
          unit: unitText(line.unit),
        }),
        detail: t(`score.line-${line.loss}`, { blocks: line.count, each: line.each }),
      }
    case 'city': {
      const each = state.value.rules.unitPoints?.bonusPerCityValue
      return {
        title: names.value.place(line.place),
        detail: t('score.line-city', { value: line.value, each }),
      }
    }
    case 'bonus': {
      const kind = t(line.points < 0 ? 'score.penalty' : 'score.bonus')
      return line.label ? { title: line.label, detail: kind } : { title: kind }
    }
  }
}
</script>

<template>
  <ul class="card rows side-score" :aria-label="names.side(score.side).side">
    <li class="row">
      <span class="team"
        ><PlayerBadge v-for="player in team" :key="player.id" :player="player"
      /></span>
      <span class="grow">
        <span class="strong">{{ t('score.of', names.side(score.side)) }}</span>
        <span v-if="score.lines.length === 0" class="small">{{ t('score.nothing') }}</span>
      </span>
      <span class="figure total">{{ numberText(score.total) }}</span>
    </li>
    <SumLine
      v-for="(line, index) in score.lines"
      :key="index"
      v-bind="words(line)"
      :figure="signedText(line.points)"
    >
      <IconButton
        v-if="line.kind === 'bonus' && !state.result"
        class="remove"
        :icon="X"
        :label="t('score.remove', { title: words(line).title })"
        @click="session.recordTap({ kind: 'remove-bonus', bonus: line.id })"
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

.remove {
  margin-block: -7px;
  color: var(--muted);
}
</style>
