<script setup lang="ts">
import { useRouter } from 'vue-router'
import { t } from '@/app/i18n'
import { useKeeper } from '@/app/keeper'
import { useGame } from '@/app/open-game'
import { useSession } from '@/app/session'
import { setUpRematch } from '../setup/draft'

const router = useRouter()
const keeper = useKeeper()
const session = useSession()
const { ledger } = useGame()
</script>

<template>
  <div class="dock pair">
    <button type="button" class="button" @click="session.recordTap({ kind: 'reopen' })">
      {{ t('library.reopen') }}
    </button>
    <button
      type="button"
      class="button primary"
      :disabled="!keeper.whole"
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
