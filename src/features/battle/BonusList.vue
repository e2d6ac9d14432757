<script setup lang="ts">
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { signedText } from '@/app/words/amounts'
import SumLine from '@/ui/SumLine.vue'
import RemoveBonusButton from '../score/RemoveBonusButton.vue'

const { state, names } = useGame()

function titleOf({ label, points }: { label?: string; points: number }): string {
  return label ?? t(points < 0 ? 'score.penalty' : 'score.bonus')
}
</script>

<template>
  <template v-if="state.bonuses.length > 0">
    <h2 class="heading">{{ t('score.bonusTitle') }}</h2>
    <ul class="card rows">
      <SumLine
        v-for="bonus in state.bonuses"
        :key="bonus.id"
        :title="titleOf(bonus)"
        :detail="t('battle.scoresFor', names.side(bonus.side))"
        :figure="signedText(bonus.points)"
      >
        <RemoveBonusButton :bonus="bonus.id" :title="titleOf(bonus)" />
      </SumLine>
    </ul>
  </template>
</template>
