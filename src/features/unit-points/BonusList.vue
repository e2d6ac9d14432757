<script setup lang="ts">
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import SumLine from '@/ui/layout/SumLine.vue'
import RemoveBonusButton from '@/widgets/score/RemoveBonusButton.vue'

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
