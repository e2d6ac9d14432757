<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { incomeOf } from '@/core/economy/income'
import { sum } from '@/core/model/lists'
import { type Player, type State } from '@/core/model/state'
import { victoryCitiesOf } from '@/core/places/ownership'
import LineChart, { type Series } from '@/ui/LineChart.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import { useHistory } from './use-history'

const GROUPINGS = ['side', 'player'] as const

const { state, names } = useGame()
const grouping = ref<(typeof GROUPINGS)[number]>('side')

const { states, labels, bySide } = useHistory()

function incomeWhere(then: State, counts: (player: Player) => boolean): number {
  return sum(then.players.filter(counts), (player) => incomeOf(then, player).total)
}

const cities = computed(() => bySide((then, side) => victoryCitiesOf(then, side).length))
const incomes = computed((): Series[] => {
  if (grouping.value === 'side')
    return bySide((then, side) => incomeWhere(then, (player) => player.side === side))
  return state.value.players.map(({ id, colour }) => ({
    name: names.value.player(id),
    colour,
    values: states.value.map((then) => incomeWhere(then, (player) => player.id === id)),
  }))
})
</script>

<template>
  <h2 class="heading">{{ t('score.citiesChart') }}</h2>
  <LineChart class="card" :title="t('score.citiesChart')" :labels="labels" :series="cities" />
  <h2 class="heading">{{ t('score.incomeChart') }}</h2>
  <SegmentedChoice
    v-model="grouping"
    :label="t('score.incomeChart')"
    :options="GROUPINGS"
    :text="(each) => t(`score.by-${each}`)"
  />
  <LineChart class="card" :title="t('score.incomeChart')" :labels="labels" :series="incomes" />
</template>
