<script setup lang="ts">
import { ChevronRight, CircleQuestionMark } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '@/core/model/state'
import { assumedAnswers } from '@/core/queries/collection'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { objectiveTitle } from '@/text/sentences/objectives'
import { useDoubts } from './use-collection'

/** The way to the collecting sheet. It says what will be asked there, and what is taken as known. */
const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state } = useGame()

const doubts = useDoubts(() => props.player)
const assumed = computed(() =>
  assumedAnswers(state.value, props.player).map(({ objective, amount }) =>
    t(amount > 0 ? 'collect.counted' : 'collect.notCounted', {
      objective: objectiveTitle(objective.id),
      amount: signedText(amount),
    }),
  ),
)
</script>

<template>
  <button type="button" class="row" @click="sheets.openSheet('collect')">
    <span class="grow">
      <span class="row-title accent">{{
        t(state.rules.objectives ? 'collect.open' : 'collect.openWithoutObjectives')
      }}</span>
      <span v-for="doubt in doubts" :key="doubt" class="small doubt">
        <CircleQuestionMark :size="14" />{{ doubt }}
      </span>
      <span v-for="answer in assumed" :key="answer" class="small">{{ answer }}</span>
    </span>
    <ChevronRight :size="18" />
  </button>
</template>

<style scoped>
.row {
  gap: 4px;
  min-height: var(--target);
  padding-block: 4px;
}

.row-title {
  font-size: 1rem;
}

.small {
  font-size: 0.75rem;
}

.doubt {
  display: flex;
  align-items: center;
  gap: 4px;
  color: var(--warning);
}
</style>
