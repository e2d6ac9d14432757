<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { incomeOf } from '@/core/economy/income'
import { statesByRound } from '@/core/ledger/history'
import { sum } from '@/core/model/lists'
import { colourOfSide, sidesOf, type Player, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { victoryCitiesOf } from '@/core/places/ownership'
import LineChart, { type Series } from '@/ui/LineChart.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'

const GROUPINGS = ['side', 'player'] as const

const { ledger, state, names } = useGame()
const grouping = ref<(typeof GROUPINGS)[number]>('side')

const history = computed(() => statesByRound(ledger.value))
const labels = computed(() =>
  history.value.map(({ round }) => (round === null ? t('score.start') : String(round))),
)

function incomeWhere(then: State, counts: (player: Player) => boolean): number {
  return sum(then.players.filter(counts), (player) => incomeOf(then, player).total)
}

function bySide(measure: (then: State, side: Id) => number): Series[] {
  return sidesOf(state.value).map((side) => ({
    name: names.value.side(side).side,
    colour: colourOfSide(state.value, side),
    values: history.value.map((each) => measure(each.state, side)),
  }))
}

const cities = computed(() => bySide((then, side) => victoryCitiesOf(then, side).length))
const incomes = computed((): Series[] => {
  if (grouping.value === 'side')
    return bySide((then, side) => incomeWhere(then, (player) => player.side === side))
  return state.value.players.map(({ id, colour }) => ({
    name: names.value.player(id),
    colour,
    values: history.value.map((each) => incomeWhere(each.state, (player) => player.id === id)),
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
