<script setup lang="ts">
import { Printer, Share2, Sheet } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useKeeper } from '@/app/keeper'
import { useGame } from '@/app/open-game'
import { shareText } from '@/app/share'
import { dotted } from '@/app/words/names'
import { finishedOnText, reportText } from '@/app/words/report'
import { termsText } from '@/app/words/score-lines'
import { exportLedger } from './export-ledger'

const keeper = useKeeper()
const { ledger, state } = useGame()
const name = computed(() => keeper.copy?.name ?? '')

function print(): void {
  window.print()
}
</script>

<template>
  <p class="small terms">
    {{
      dotted(
        t(`rulesets.${state.rules.id}`),
        finishedOnText(ledger),
        state.result?.sheet && termsText(state, state.result.sheet),
      )
    }}
  </p>
  <div v-if="keeper.whole" class="tiles screen-only">
    <button type="button" class="tile" @click="print"><Printer />{{ t('score.print') }}</button>
    <button type="button" class="tile" @click="shareText(name, reportText(name, ledger))">
      <Share2 />{{ t('score.share') }}
    </button>
    <button type="button" class="tile" @click="exportLedger(name, ledger)">
      <Sheet />{{ t('report.csv') }}
    </button>
  </div>
</template>

<style scoped>
.terms {
  text-align: center;
}
</style>
