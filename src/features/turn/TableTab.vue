<script setup lang="ts">
import { Armchair, Swords } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { grantsInQuestion } from '@/core/economy/grants'
import { isPastLastRound } from '@/core/endings/endings'
import { economiesOf } from '@/core/model/powers'
import { seatsArePowers } from '@/core/model/state'
import { seatsFromNext } from '@/core/queries/whose-go'
import { awaitsInitiative, turnOrder } from '@/core/turns/turn-order'
import { isAtPeace, isProvoked } from '@/core/wars/wars'
import { useGame } from '@/stores/game-in-view'
import { useOpenLink } from '@/stores/open-link'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'
import GameOptionsRow from '@/widgets/menu-rows/GameOptionsRow.vue'
import FinishedDock from '@/widgets/report/FinishedDock.vue'
import GameReminders from '@/widgets/saving/GameReminders.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import ActionRow from './ActionRow.vue'
import CollectionLine from './CollectionLine.vue'
import EconomiesLid from './EconomiesLid.vue'
import EndingCard from './EndingCard.vue'
import EndTurnButton from './EndTurnButton.vue'
import GrantQuestion from './GrantQuestion.vue'
import InitiativeCard from './InitiativeCard.vue'
import PhaseStrip from './PhaseStrip.vue'
import RollInitiativeButton from './RollInitiativeButton.vue'
import TableLid from './TableLid.vue'
import ThisTurn from './ThisTurn.vue'
import WaitingPlayers from './WaitingPlayers.vue'
import WaitingPowers from './WaitingPowers.vue'

const sheets = useSheets()
const link = useOpenLink()
const { copyId, state, names, playing } = useGame()

const awaited = computed(() => awaitsInitiative(state.value) && !isPastLastRound(state.value))
const dice = computed(() => {
  const order = state.value.rules.turns?.order
  return order?.kind === 'initiative' ? order.dice : 0
})
/** In the order in which they play next. */
const waiting = computed(() =>
  playing.value ? seatsFromNext(state.value).slice(1) : turnOrder(state.value),
)

// Each turn starts at the top.
const scrollers = [useTemplateRef('frame'), useTemplateRef('body')]
let isScrolled = false
watch(
  () => state.value.turn.serial,
  () => {
    // Scrolling lays the page out, even where there is nothing to scroll.
    if (isScrolled) scrollers.forEach(({ value }) => value?.scrollTo(0, 0))
    isScrolled = false
  },
)
</script>

<template>
  <div ref="frame" class="table" @scroll.capture.passive="isScrolled = true">
    <div ref="body" class="body">
      <EconomiesLid
        v-if="playing && economiesOf(state, playing).length > 1"
        class="top"
        :player="playing"
      />
      <TableLid v-else-if="playing" class="top" :player="playing" />
      <div v-if="link.isHelping" class="card rows">
        <ListRow :icon="Armchair" :title="t('seat.back')" @click="link.help(false)" />
      </div>
      <VerdictCard v-if="state.result" />
      <template v-else
        ><EndingCard /><InitiativeCard :key="state.turn.serial" :dice="dice"
      /></template>
      <template v-if="playing">
        <GrantQuestion v-for="grant in grantsInQuestion(state)" :key="grant.id" :grant="grant" />
        <div v-if="isProvoked(state, playing) && isAtPeace(state, playing.id)" class="card rows">
          <ListRow
            :icon="Swords"
            :title="t('wars.provoked', { player: names.power(playing.id) })"
            @click="sheets.openSheet('wars')"
          />
        </div>
        <PhaseStrip @pick="sheets.openSheet('phase', { phase: $event })" />
        <ThisTurn :player="playing">
          <CollectionLine v-if="state.rules.convoys || state.rules.wars" :player="playing" />
        </ThisTurn>
      </template>
      <RouterLink v-if="!state.result" :to="`/game/${copyId}/score`" replace class="score"
        ><VerdictCard brief
      /></RouterLink>
      <WaitingPowers v-if="playing && seatsArePowers(state)" class="powers" :players="waiting" />
      <WaitingPlayers v-else :players="waiting.flatMap((power) => economiesOf(state, power))" />
      <GameReminders />
      <div v-if="state.result" class="card rows"><GameOptionsRow /></div>
    </div>
    <ActionRow v-if="!state.result" class="actions" />
  </div>
  <FinishedDock v-if="state.result" />
  <div v-else class="dock">
    <EndTurnButton v-if="playing" :player="playing" />
    <RollInitiativeButton v-else-if="awaited" :dice="dice" />
    <RouterLink v-else :to="`/game/${copyId}/score`" replace class="button primary">{{
      t('table.toScore')
    }}</RouterLink>
  </div>
</template>

<style scoped>
/* The actions stay under the thumb, however much has happened. */
.table {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 0;
}

.body {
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
  flex: none;
  padding: 6px var(--margin) 2px;
}

/* With little height they scroll with the rest, straight after the money. */
@container (max-height: 32em) {
  .table {
    position: relative;
    gap: 6px;
    padding: 8px var(--margin) 4px;
    overflow-y: auto;
  }

  .body {
    display: contents;
  }

  .top,
  .table:has(.top) .actions {
    order: -1;
  }

  .actions {
    padding: 0;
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

  .table .powers {
    margin-inline: 0;
    border-radius: var(--radius);
  }
}
</style>
