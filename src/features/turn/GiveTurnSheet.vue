<script setup lang="ts">
import * as v from 'valibot'
import { powersOf } from '@/core/model/powers'
import { useForm } from '@/stores/forms'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

const { scope, state, names } = useGame()
const draftKey = `give-turn-${state.value.turn.serial}`
const player = useForm(scope, draftKey, v.object({ player: v.nullable(v.string()) }), () => ({
  player: state.value.turn.player,
})).field('player')
</script>

<template>
  <ActionSheet
    :title="t('byHand.whoseGo')"
    :subtitle="t('byHand.whoseGoDetail')"
    rule="turn"
    :action="player ? { kind: 'give-turn', player } : null"
    :label="t('byHand.commit')"
    :draft-key="draftKey"
  >
    <div class="seats" role="group" :aria-label="t('byHand.whoseGo')">
      <button
        v-for="each in powersOf(state)"
        :key="each.id"
        type="button"
        class="button"
        :aria-pressed="each.id === player"
        @click="player = each.id"
      >
        <PlayerBadge :player="each" /><span>{{ names.power(each.id) }}</span>
      </button>
    </div>
  </ActionSheet>
</template>

<style scoped>
.seats {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.button {
  flex: 1 1 auto;
  justify-content: start;
  min-width: 48%;
  text-align: start;
}
</style>
