<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useGame } from '@/stores/game-in-view'
import FinishedDock from '@/widgets/report/FinishedDock.vue'
import ReportTools from '@/widgets/report/ReportTools.vue'
import TurningPoints from '@/widgets/report/TurningPoints.vue'
import SideScores from '@/widgets/score/SideScores.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import BattleTally from './BattleTally.vue'

const EventReport = defineAsyncComponent(() => import('./EventReport.vue'))

const { ledger, state, names } = useGame()
</script>

<template>
  <div class="body">
    <EventReport v-if="ledger.game.setup.fixture" :fixture="ledger.game.setup.fixture" />
    <VerdictCard />
    <BattleTally v-if="state.result?.sheet" class="screen-only" :sheet="state.result.sheet" />
    <ReportTools />
    <div class="stack sides"><SideScores /></div>
    <TurningPoints class="screen-only" />
    <div class="signatures print-only">
      <p v-for="{ id } in state.players" :key="id" class="small">{{ names.player(id) }}</p>
    </div>
  </div>
  <FinishedDock />
</template>

<style scoped>
@media print {
  .sides {
    grid-template-columns: 1fr 1fr;
    align-items: start;
  }

  .signatures {
    display: flex;
    gap: 2rem;
    margin-top: 3rem;
    break-inside: avoid;
  }

  .signatures p {
    flex: 1;
    border-top: 1px solid;
  }
}
</style>
