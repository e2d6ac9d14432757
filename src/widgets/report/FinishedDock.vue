<script setup lang="ts">
import { useRouter } from 'vue-router'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useOpenGame } from '@/stores/open-game'
import { setUpRematch } from '@/stores/set-up-rematch'
import { t } from '@/text/i18n'

const router = useRouter()
const openGame = useOpenGame()
const actions = useGameActions()
const { ledger } = useGame()
</script>

<template>
  <div class="dock pair">
    <button type="button" class="button" @click="actions.recordTap({ kind: 'reopen' })">
      {{ t('library.reopen') }}
    </button>
    <button
      type="button"
      class="button"
      :class="{ primary: !ledger.game.setup.fixture }"
      :disabled="!openGame.withHistory"
      @click="router.replace(setUpRematch(ledger))"
    >
      {{ t('library.rematch') }}
    </button>
  </div>
</template>

<style scoped>
.dock {
  align-items: stretch;
}
</style>
