<script setup lang="ts">
import { FlagTriangleRight, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { isPastLastRound, lastRound } from '@/core/endings/endings'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { outcomeText } from '@/text/sentences/outcome'
import { wayWonText } from '@/text/sentences/targets'
import ClaimCountdown from './ClaimCountdown.vue'

const actions = useGameActions()
const sheets = useSheets()
const { state, names } = useGame()
const outOfTurns = computed(() => isPastLastRound(state.value))

function playOn(): void {
  const value = state.value.turn.round
  actions.recordTap({ kind: 'set-number', target: { number: 'last-round' }, value })
}
</script>

<template>
  <section v-if="state.victory || outOfTurns" class="card stack ending" role="status">
    <div class="row">
      <component :is="state.victory ? Trophy : FlagTriangleRight" :size="32" class="accent" />
      <div v-if="state.victory" class="grow">
        <h2 class="display">{{ t('verdict.winsOutright', names.side(state.victory.side)) }}</h2>
        <p class="small">{{ wayWonText(state.victory) }}</p>
      </div>
      <div v-else-if="!state.rules.unitPoints" class="grow">
        <h2 class="display">{{ outcomeText(state) }}</h2>
        <p class="small">{{ t('table.lastTurnPlayed', { last: lastRound(state.rules) }) }}</p>
      </div>
      <div v-else class="grow">
        <h2 class="display">{{ t('table.lastTurnPlayed', { last: lastRound(state.rules) }) }}</h2>
        <p class="small">{{ t('table.nowCount') }}</p>
      </div>
    </div>
    <div class="pair">
      <button
        v-if="state.victory || !state.rules.unitPoints"
        type="button"
        class="button"
        @click="sheets.openSheet('finish')"
      >
        {{ t('score.finish') }}
      </button>
      <button v-if="outOfTurns" type="button" class="button" @click="playOn">
        {{ t('table.oneMore') }}
      </button>
    </div>
  </section>
  <template v-else
    ><ClaimCountdown v-for="claim in state.claims" :key="claim.target" :claim="claim"
  /></template>
</template>

<style scoped>
.ending {
  gap: 4px;
  padding-top: 4px;
  box-shadow: inset 0 0 0 2px var(--brass);
}
</style>
