<script setup lang="ts">
import { computed } from 'vue'
import { isPastLastRound } from '@/core/endings/endings'
import { awaitsInitiative } from '@/core/turns/turn-order'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import InitiativeDice from '@/widgets/dice/InitiativeDice.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'

defineProps<{ dice: number }>()
const actions = useGameActions()
const { ledger, state, names } = useGame()

/** The app's dice stay on show until something else is recorded. */
const justRolled = computed(() => {
  const action = ledger.value.course?.top.step.action
  return action?.kind === 'settle-initiative' && action.by.kind === 'rolled'
    ? action.by.throws
    : undefined
})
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
}

.winners > * {
  flex: 1 1 auto;
  min-width: 48%;
}
</style>
