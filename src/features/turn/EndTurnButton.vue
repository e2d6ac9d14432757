<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { powerIncome } from '@/core/economy/income'
import type { Player } from '@/core/model/state'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useOpenGame } from '@/stores/open-game'
import { useUnpaidOrders } from '@/stores/order-draft'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import UnpaidOrder from './UnpaidOrder.vue'
import { useDoubts } from './use-collection'

/** It stays where it is for the next player, so even a slow second tap would skip their turn. */
const REST_MS = 900

const props = defineProps<{ player: Player }>()
const actions = useGameActions()
const openGame = useOpenGame()
const sheets = useSheets()
const { state } = useGame()
const guard = useDoubleTapGuard()
const resting = ref(false)
watch(guard.isUp, (isUp) => (resting.value &&= isUp), { flush: 'sync' })

const doubts = useDoubts(() => props.player)
const unpaid = useUnpaidOrders(() => props.player)
const needsAnswer = computed(() => doubts.value.length > 0 || unpaid.value.length > 0)

const label = computed(() => {
  if (needsAnswer.value) return t('table.reviewFirst')
  const total = powerIncome(state.value, props.player)
  return total > 0 ? t('table.endTurn', { amount: numberText(total) }) : t('table.justEnd')
})

function endTurn(): void {
  // Whether convoys struck last turn is in the history, which a long game may still be reading.
  const mayNeedAnswer = state.value.rules.convoys && !openGame.withHistory
  if (needsAnswer.value || mayNeedAnswer) return sheets.openSheet('collect')
  guard.raise(REST_MS)
  resting.value = true
  actions.recordTap({ kind: 'end-turn', actor: props.player.id })
}
</script>

<template>
  <UnpaidOrder v-for="order in unpaid" :key="order.economy" v-bind="order" />
  <button type="button" class="button primary" :aria-disabled="resting" @click="endTurn">
    {{ label }}
  </button>
</template>

<style scoped>
[aria-disabled='true'] {
  opacity: 0.6;
}
</style>
