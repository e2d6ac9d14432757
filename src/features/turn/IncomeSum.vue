<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Income } from '@/core/economy/income'
import type { ObjectiveStanding } from '@/core/economy/objectives'
import { answerTo, isBelied } from '@/core/economy/questions'
import type { Objective } from '@/core/model/board'
import type { Player, State } from '@/core/model/state'
import { hasLostCapital } from '@/core/powers/capitals'
import { hangsOnAnswer } from '@/core/queries/collection'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { lackText, objectiveTitle, questionOf } from '@/text/sentences/objectives'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import SumLine from '@/ui/layout/SumLine.vue'

/** The lines of an income. With a listener for `answer`, the questions can be answered. */
const props = defineProps<{
  income: Income
  player: Player
  table: State
  onAnswer?: (objective: Objective, answer: boolean) => void
}>()
const { names } = useGame()

const showPlaces = ref(!props.table.rules.board)
const showUnmet = ref(false)

function isQuestion(standing: ObjectiveStanding): boolean {
  return !!props.onAnswer && hangsOnAnswer(props.table, standing)
}

function doubtOf({ objective, lacks }: ObjectiveStanding): string | undefined {
  const isDoubted = lacks && isBelied(props.table, objective)
  return isDoubted ? t('collect.belied', { question: questionOf(objective) }) : undefined
}

const live = computed(() =>
  props.income.objectives.filter((each) => each.amount > 0 || isQuestion(each)),
)
const unmet = computed(() => props.income.objectives.filter((each) => !live.value.includes(each)))
</script>

<template>
  <ul class="card rows">
    <SumLine
      v-if="hasLostCapital(table, player)"
      :title="t('collect.capitalLost', { player: names.player(player.id) })"
      :detail="t('effects.capitalLostDetail')"
      figure="–"
    />
    <template v-else-if="showPlaces">
      <SumLine
        v-for="place in income.places"
        :key="place.id"
        :title="names.place(place.id)"
        :figure="signedText(place.value)"
      />
    </template>
    <SumLine
      v-else
      :title="t('collect.land', { count: income.places.length })"
      :figure="signedText(income.fromPlaces)"
    >
      <button v-if="income.places.length > 0" type="button" class="link" @click="showPlaces = true">
        {{ t('collect.list') }}
      </button>
    </SumLine>
    <template v-for="each in live" :key="each.objective.id">
      <li v-if="isQuestion(each)" class="question">
        <SwitchRow
          :model-value="answerTo(table, each.objective)"
          :title="objectiveTitle(each.objective.id)"
          :detail="questionOf(each.objective)"
          :warning="doubtOf(each)"
          @update:model-value="onAnswer?.(each.objective, $event)"
        />
        <span class="figure">{{ signedText(each.amount) }}</span>
      </li>
      <SumLine
        v-else
        :title="objectiveTitle(each.objective.id)"
        :detail="t('reasons.objective')"
        :figure="signedText(each.amount)"
      />
    </template>
    <template v-if="showUnmet">
      <SumLine
        v-for="each in unmet"
        :key="each.objective.id"
        :title="objectiveTitle(each.objective.id)"
        :detail="lackText(each, names)"
        figure="–"
      />
    </template>
    <SumLine
      v-else-if="unmet.length > 0"
      :title="t('collect.unmet', { count: unmet.length })"
      figure="–"
    >
      <button type="button" class="link" @click="showUnmet = true">{{ t('collect.why') }}</button>
    </SumLine>
    <SumLine
      v-if="income.adjustment"
      :title="t('reasons.by-hand')"
      :figure="signedText(income.adjustment)"
    />
    <slot />
  </ul>
</template>

<style scoped>
.question {
  display: flex;
  align-items: center;
  gap: 12px;
  font-size: 0.9375rem;
}

.question .figure {
  min-width: 1.75rem;
  font-size: 1.375rem;
  text-align: end;
}

.link {
  margin-block: -7px;
}
</style>
