<script setup lang="ts">
import { ShieldHalf, Skull, Star } from '@lucide/vue'
import { isPastLastRound, isWonByCities, takesCityTargets } from '@/core/endings/endings'
import { resultOf } from '@/core/queries/score-sheet'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import FinishedDock from '@/widgets/report/FinishedDock.vue'
import ReportTools from '@/widgets/report/ReportTools.vue'
import TurningPoints from '@/widgets/report/TurningPoints.vue'
import SideScores from '@/widgets/score/SideScores.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import CitiesByHolder from './CitiesByHolder.vue'
import RaceDetails from './RaceDetails.vue'
import RoundCharts from './RoundCharts.vue'
import WarReplay from './WarReplay.vue'
import WinTargets from './WinTargets.vue'

const sheets = useSheets()
const { state } = useGame()
</script>

<template>
  <div class="body">
    <VerdictCard />
    <template v-if="state.result"><ReportTools /><TurningPoints /></template>
    <div v-if="!state.result && state.rules.unitPoints" class="tiles">
      <template v-if="state.rules.blocks">
        <button type="button" class="tile" @click="sheets.openSheet('block-lost')">
          <Skull />{{ t('actions.block-lost') }}
        </button>
        <button type="button" class="tile" @click="sheets.openSheet('count', { loss: 'half' })">
          <ShieldHalf />{{ t('score.survivors') }}
        </button>
      </template>
      <button type="button" class="tile" @click="sheets.openSheet('bonus')">
        <Star />{{ t('score.bonus') }}
      </button>
    </div>
    <SideScores class="half-page" />
    <RaceDetails v-for="race in resultOf(state).races" :key="race.kind" :race="race" />
    <WarReplay v-if="state.rules.board" />
    <WinTargets />
    <CitiesByHolder v-if="takesCityTargets(state.rules) && isWonByCities(state.rules)" />
    <RoundCharts />
  </div>
  <FinishedDock v-if="state.result" />
  <div v-else class="dock">
    <button
      type="button"
      class="button"
      :class="{ primary: state.victory || isPastLastRound(state) }"
      @click="sheets.openSheet('finish')"
    >
      {{ t('score.finish') }}
    </button>
  </div>
</template>
