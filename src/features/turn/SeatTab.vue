<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { offers } from '@/core/actions/decide'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { hasTurnLeft } from '@/core/queries/whose-go'
import { useGame } from '@/stores/game-in-view'
import { useOpenLink } from '@/stores/open-link'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import VerdictCard from '@/widgets/score/VerdictCard.vue'
import DraftCard from './DraftCard.vue'
import EconomiesLid from './EconomiesLid.vue'
import EndingCard from './EndingCard.vue'
import LatestSteps from './LatestSteps.vue'
import TableLid from './TableLid.vue'
import WaitingPlayers from './WaitingPlayers.vue'

/** A player's own phone while another plays: their money, their next order, and what is happening. */
const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const link = useOpenLink()
const { copyId, state, names, playing } = useGame()

const economies = computed(() => economiesOf(state.value, props.player))
const otherSeats = computed(() =>
  link.ownSeats.slice(1).flatMap((power) => economiesOf(state.value, power)),
)
</script>

<template>
  <div class="body">
    <component :is="economies.length > 1 ? EconomiesLid : TableLid" class="top" :player="player" />
    <EndingCard />
    <DraftCard v-for="economy in economies" :key="economy.id" :player="economy" />
    <LatestSteps v-if="playing" :playing="playing" />
    <template v-if="otherSeats.length > 0">
      <h2 class="heading">{{ t('seat.others') }}</h2>
      <WaitingPlayers :players="otherSeats" />
    </template>
    <RouterLink :to="`/game/${copyId}/score`" replace class="score"
      ><VerdictCard brief
    /></RouterLink>
  </div>
  <div class="dock pair">
    <button v-if="playing" type="button" class="button" @click="link.help(true)">
      {{ t('seat.recordFor', { player: names.power(playing.id) }) }}
    </button>
    <button
      v-if="offers(state, 'buy') && hasTurnLeft(state, player.id)"
      type="button"
      class="button primary"
      @click="sheets.openSheet('buy', { as: player.id, ahead: 'yes' })"
    >
      {{ t('seat.draft') }}
    </button>
  </div>
</template>

<style scoped>
.body {
  flex-basis: 0;
  gap: 6px;
}

.top {
  margin: -8px calc(-1 * var(--margin)) 0;
}

.score:has(> :empty) {
  display: none;
}

.pair {
  align-items: stretch;
}
</style>
