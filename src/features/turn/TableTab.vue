<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { isPastLastRound } from '@/core/endings/endings'
import { isPlacedLast } from '@/core/production/order'
import { awaitsInitiative, turnOrder } from '@/core/turns/turn-order'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import FinishedDock from '@/widgets/report/FinishedDock.vue'
import GameReminders from '@/widgets/saving/GameReminders.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import ActionRow from './ActionRow.vue'
import GameOptionsRow from './GameOptionsRow.vue'
import EndingCard from './EndingCard.vue'
import EndTurnButton from './EndTurnButton.vue'
import InitiativeCard from './InitiativeCard.vue'
import PhaseStrip from './PhaseStrip.vue'
import TreasuryCard from './TreasuryCard.vue'
import UnboughtOrder from './UnboughtOrder.vue'
import WaitingPlayers from './WaitingPlayers.vue'

const sheets = useSheets()
const { copyId, state, playing } = useGame()

const awaited = computed(() => awaitsInitiative(state.value) && !isPastLastRound(state.value))
/** In the order in which they play next. */
const waiting = computed(() => {
  const players = turnOrder(state.value)
  const seat = players.findIndex((player) => player === playing.value)
  return seat < 0 ? players : [...players.slice(seat + 1), ...players.slice(0, seat)]
})

// Each turn starts at the top.
const body = useTemplateRef('body')
watch(
  () => state.value.turn.serial,
  () => body.value?.scrollTo(0, 0),
)
</script>

<template>
  <div ref="body" class="body table">
    <VerdictCard v-if="state.result" />
    <template v-else><EndingCard /><InitiativeCard :key="state.turn.serial" /></template>
    <TreasuryCard v-if="playing" :player="playing" />
    <PhaseStrip v-if="playing" class="strip" @pick="sheets.openSheet('phase', { phase: $event })" />
    <ActionRow v-if="!state.result" />
    <RouterLink v-if="!state.result" :to="`/game/${copyId}/score`" replace
      ><VerdictCard brief
    /></RouterLink>
    <GameReminders />
    <WaitingPlayers :players="waiting" />
    <div v-if="state.result" class="card rows"><GameOptionsRow /></div>
  </div>
  <FinishedDock v-if="state.result" />
  <div v-else class="dock">
    <UnboughtOrder
      v-if="playing && !isPlacedLast(state.rules)"
      :key="state.turn.serial"
      :player="playing"
    />
    <EndTurnButton v-if="playing" :player="playing" />
    <button v-else-if="awaited" type="button" class="button primary" disabled>
      {{ t('initiative.first') }}
    </button>
    <RouterLink v-else :to="`/game/${copyId}/score`" replace class="button primary">{{
      t('table.toScore')
    }}</RouterLink>
  </div>
</template>

<style scoped>
.table {
  gap: 8px;
}

@container (min-width: 36em) and (max-height: 32em) {
  .table {
    display: grid;
    grid-auto-rows: max-content;
    grid-auto-flow: dense;
    grid-template-columns: 7fr 8fr;
  }

  .strip {
    grid-column: 1;
  }
}
</style>
