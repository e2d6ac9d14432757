<script setup lang="ts">
import { ShieldHalf, Skull, Star } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { isPastLastRound } from '@/core/endings/endings'
import { resultOf } from '@/core/readings/score-sheet'
import ReportTools from '../report/ReportTools.vue'
import TurningPoints from '../report/TurningPoints.vue'
import CitiesByHolder from './CitiesByHolder.vue'
import FinishedDock from './FinishedDock.vue'
import RaceDetails from './RaceDetails.vue'
import RoundCharts from './RoundCharts.vue'
import SideScores from './SideScores.vue'
import VerdictCard from './VerdictCard.vue'

const overlays = useOverlays()
const { state } = useGame()
</script>

<template>
  <div class="body">
    <VerdictCard />
    <template v-if="state.result"><ReportTools /><TurningPoints /></template>
    <div v-if="!state.result && state.rules.unitPoints" class="tiles">
      <template v-if="state.rules.blocks">
        <button type="button" class="tile" @click="overlays.openSheet('block-lost')">
          <Skull />{{ t('actions.block-lost') }}
        </button>
        <button type="button" class="tile" @click="overlays.openSheet('count', { loss: 'half' })">
          <ShieldHalf />{{ t('score.survivors') }}
        </button>
      </template>
      <button type="button" class="tile" @click="overlays.openSheet('bonus')">
        <Star />{{ t('score.bonus') }}
      </button>
    </div>
    <SideScores class="half-page" />
    <RaceDetails v-for="race in resultOf(state).races" :key="race.kind" :race="race" />
    <CitiesByHolder v-if="state.rules.board" />
    <RoundCharts />
  </div>
  <FinishedDock v-if="state.result" />
  <div v-else class="dock">
    <button
      type="button"
      class="button"
      :class="{ primary: state.victory || isPastLastRound(state) }"
      @click="overlays.openSheet('finish')"
    >
      {{ t('score.finish') }}
    </button>
  </div>
</template>
