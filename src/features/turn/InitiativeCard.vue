<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { isPastLastRound } from '@/core/endings/endings'
import type { Id } from '@/core/model/values'
import { highestIn } from '@/core/turns/initiative'
import { awaitsInitiative } from '@/core/turns/turn-order'
import { rollDice } from '@/platform/random'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import InitiativeDice from '@/widgets/dice/InitiativeDice.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'

const actions = useGameActions()
const { ledger, state, names } = useGame()

const dice = computed(() => {
  const order = state.value.rules.turns?.order
  return order?.kind === 'initiative' ? order.dice : 0
})
/** The app's dice stay on show until something else is recorded. */
const justRolled = computed(() => {
  const action = ledger.value.course?.top.step.action
  return action?.kind === 'settle-initiative' && action.by.kind === 'rolled'
    ? action.by.throws
    : undefined
})

function throwsFor(players: readonly Id[]): { player: Id; dice: number[] }[][] {
  if (players.length < 2) return []
  const rolls = players.map((player) => ({ player, dice: rollDice(dice.value) }))
  return [rolls, ...throwsFor(highestIn(rolls))]
}

function roll(): void {
  const throws = throwsFor(state.value.players.map(({ id }) => id))
  void actions.recordTap({ kind: 'settle-initiative', by: { kind: 'rolled', throws } })
}
</script>

<template>
  <section v-if="awaitsInitiative(state) && !isPastLastRound(state)" class="card stack initiative">
    <div class="row">
      <div class="grow">
        <h2 class="display">{{ t('initiative.title', { round: state.turn.round }) }}</h2>
        <p class="small">{{ t('initiative.how', { count: dice }) }}</p>
      </div>
      <RuleLink rule="initiative" />
    </div>
    <div class="winners">
      <button
        v-for="player in state.players"
        :key="player.id"
        type="button"
        class="button"
        @click="
          actions.recordTap({
            kind: 'settle-initiative',
            by: { kind: 'entered', winner: player.id },
          })
        "
      >
        <PlayerBadge :player="player" /><span>{{
          t('initiative.won', { player: names.player(player.id) })
        }}</span>
      </button>
    </div>
    <button type="button" class="button primary" @click="roll">
      <Dices :size="20" />{{ t('initiative.roll') }}
    </button>
  </section>
  <section v-else-if="justRolled" class="card">
    <h2 class="row-title">
      {{ t('headline.settle-initiative', { player: names.player(state.turn.first) }) }}
    </h2>
    <InitiativeDice :throws="justRolled" />
  </section>
</template>

<style scoped>
.initiative {
  gap: 8px;
  padding-top: 4px;
}

.winners .button {
  justify-content: start;
  min-height: 52px;
  padding-inline: 8px;
  text-align: start;
}

.winners {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  overflow-wrap: break-word;
}

.winners > * {
  flex: 1 1 min-content;
  min-width: 48%;
}
</style>
