<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Id } from '@/core/model/values'
import { highestIn } from '@/core/turns/initiative'
import { rollDice } from '@/platform/random'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'

const props = defineProps<{ dice: number }>()
const actions = useGameActions()
const { state } = useGame()

function throwsFor(players: readonly Id[]): { player: Id; dice: number[] }[][] {
  if (players.length < 2) return []
  const rolls = players.map((player) => ({ player, dice: rollDice(props.dice) }))
  return [rolls, ...throwsFor(highestIn(rolls))]
}

function roll(): void {
  const throws = throwsFor(state.value.players.map(({ id }) => id))
  actions.recordTap({ kind: 'settle-initiative', by: { kind: 'rolled', throws } })
}
</script>

<template>
  <button type="button" class="button primary" @click="roll">
    <Dices :size="20" />{{ t('initiative.roll') }}
  </button>
</template>
