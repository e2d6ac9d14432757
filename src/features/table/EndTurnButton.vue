<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { useSession } from '@/app/session'
import { numberText } from '@/app/words/amounts'
import { incomeOf } from '@/core/economy/income'
import type { Player } from '@/core/model/state'

/** It stays where it is for the next player, so even a slow second tap would skip their turn. */
const REST_MS = 900

const props = defineProps<{ player: Player }>()
const session = useSession()
const overlays = useOverlays()
const { state } = useGame()
const { isPending: resting, start: rest } = useTimeoutFn(() => undefined, REST_MS, {
  immediate: false,
})

const label = computed(() => {
  const { total } = incomeOf(state.value, props.player)
  return total > 0 ? t('table.endTurn', { amount: numberText(total) }) : t('table.justEnd')
})

function endTurn(): void {
  const { board, objectives, wars } = state.value.rules
  if (resting.value) return
  if (board || objectives || wars) return overlays.openSheet('collect')
  rest()
  void session.recordTap({ kind: 'end-turn', actor: props.player.id })
}
</script>

<template>
  <button type="button" class="button primary" :aria-disabled="resting" @click="endTurn">
    {{ label }}
  </button>
</template>

<style scoped>
[aria-disabled='true'] {
  opacity: 0.6;
  pointer-events: none;
}
</style>
