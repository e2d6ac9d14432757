<script setup lang="ts">
import { EllipsisVertical } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { useSession } from '@/app/session'
import { numberText, signedText } from '@/app/words/amounts'
import { incomeOf } from '@/core/economy/income'
import { isPastLastRound } from '@/core/endings/endings'
import ListRow from '@/ui/ListRow.vue'
import PlayerBadge from '@/ui/PlayerBadge.vue'
import FinishedDock from '../score/FinishedDock.vue'
import VerdictCard from '../score/VerdictCard.vue'
import ActionTiles from './ActionTiles.vue'
import EndingCard from './EndingCard.vue'
import TreasuryCard from './TreasuryCard.vue'

const session = useSession()
const overlays = useOverlays()
const { copyId, state, names, toPlay } = useGame()

const playing = computed(() =>
  state.value.result || isPastLastRound(state.value) ? undefined : toPlay.value,
)
/** In the order in which they play next. */
const waiting = computed(() => {
  const { players } = state.value
  const seat = players.findIndex((player) => player === playing.value)
  return seat < 0 ? players : [...players.slice(seat + 1), ...players.slice(0, seat)]
})
</script>

<template>
  <main class="body">
    <VerdictCard v-if="state.result" />
    <EndingCard v-else />
    <TreasuryCard v-if="playing" :player="playing" />
    <ActionTiles v-if="!state.result" />
    <div class="card rows">
      <button
        v-for="player in waiting"
        :key="player.id"
        type="button"
        class="row waiting"
        @click="overlays.openSheet('books', { player: player.id })"
      >
        <PlayerBadge :player="player" />
        <span class="grow"
          ><span class="clip">{{ names.player(player.id) }}</span></span
        >
        <span class="small">{{ signedText(incomeOf(state, player).total) }}</span>
        <span class="figure" :class="{ bad: player.treasury < 0 }">{{
          numberText(player.treasury)
        }}</span>
      </button>
    </div>
    <RouterLink
      v-if="!state.result && state.rules.unitPoints"
      :to="`/game/${copyId}/score`"
      replace
    >
      <VerdictCard brief />
    </RouterLink>
    <div class="card rows">
      <ListRow
        :icon="EllipsisVertical"
        :title="t('table.options')"
        :detail="t('table.optionsDetail')"
        @click="overlays.openSheet('game')"
      />
    </div>
  </main>
  <FinishedDock v-if="state.result" />
  <div v-else class="dock">
    <button
      v-if="playing"
      type="button"
      class="button primary"
      @click="session.recordTap({ kind: 'end-turn', actor: playing.id })"
    >
      {{ t('table.endTurn', { amount: numberText(incomeOf(state, playing).total) }) }}
    </button>
    <RouterLink v-else :to="`/game/${copyId}/score`" replace class="button primary">{{
      t('table.toScore')
    }}</RouterLink>
  </div>
</template>

<style scoped>
.waiting .figure {
  min-width: 1.5em;
  text-align: end;
}
</style>
