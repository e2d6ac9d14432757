<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { isPastLastRound } from '@/core/endings/endings'
import { seatsArePowers } from '@/core/model/state'
import { awaitsInitiative, turnOrder } from '@/core/turns/turn-order'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import FinishedDock from '@/widgets/report/FinishedDock.vue'
import GameReminders from '@/widgets/saving/GameReminders.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import ActionRow from './ActionRow.vue'
import CollectionLine from './CollectionLine.vue'
import EndingCard from './EndingCard.vue'
import EndTurnButton from './EndTurnButton.vue'
import GameOptionsRow from './GameOptionsRow.vue'
import InitiativeCard from './InitiativeCard.vue'
import PhaseStrip from './PhaseStrip.vue'
import TableLid from './TableLid.vue'
import ThisTurn from './ThisTurn.vue'
import WaitingPlayers from './WaitingPlayers.vue'
import WaitingPowers from './WaitingPowers.vue'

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
    <TableLid v-if="playing" class="top" :player="playing" />
    <VerdictCard v-if="state.result" />
    <template v-else><EndingCard /><InitiativeCard :key="state.turn.serial" /></template>
    <template v-if="playing">
      <PhaseStrip @pick="sheets.openSheet('phase', { phase: $event })" />
      <ThisTurn :player="playing">
        <CollectionLine v-if="state.rules.board" :player="playing" />
      </ThisTurn>
    </template>
    <RouterLink v-if="!state.result" :to="`/game/${copyId}/score`" replace class="score"
      ><VerdictCard brief
    /></RouterLink>
    <WaitingPowers v-if="playing && seatsArePowers(state)" class="powers" :players="waiting" />
    <WaitingPlayers v-else :players="waiting" />
    <GameReminders />
    <div v-if="state.result" class="card rows"><GameOptionsRow /></div>
    <ActionRow v-else class="actions" />
  </div>
  <FinishedDock v-if="state.result" />
  <div v-else-if="!awaited" class="dock">
    <EndTurnButton v-if="playing" :player="playing" />
    <RouterLink v-else :to="`/game/${copyId}/score`" replace class="button primary">{{
      t('table.toScore')
    }}</RouterLink>
  </div>
</template>

<style scoped>
.table {
  gap: 6px;
  padding-bottom: 0;
}

.top {
  margin: -8px calc(-1 * var(--margin)) 0;
}

/* A game that keeps no score leaves it empty. */
.score:has(> :empty) {
  display: none;
}

.actions {
  margin: auto calc(-1 * var(--margin)) 0;
  padding: 0 var(--margin) 2px;
}

.table:last-of-type .actions {
  padding-bottom: 8px;
}

/* The actions stay under the thumb, however much has happened. */
@container (min-height: 32.01em) {
  .table {
    scroll-padding-bottom: 4.5rem;
  }

  .actions {
    position: sticky;
    bottom: 0;
    background: var(--page);
    box-shadow: 0 -6px var(--page);
  }
}

/* With little height they come straight after the money. */
@container (max-height: 32em) {
  .top,
  .top ~ .actions {
    order: -1;
  }

  .actions {
    margin-top: 0;
  }
}

@container (min-width: 36em) and (max-height: 32em) {
  .table {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: 1fr 1fr;
    align-items: start;
  }

  .top {
    margin-right: 0;
    border-bottom-right-radius: var(--radius);
  }

  .actions,
  .powers {
    margin-inline: 0;
    padding-inline: 0;
    border-radius: var(--radius);
  }
}
</style>
