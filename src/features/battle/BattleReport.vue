<script setup lang="ts">
import { Printer, Share2 } from '@lucide/vue'
import { t, locale } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useKeeper } from '@/app/keeper'
import { shareText } from '@/app/share'
import { dotted } from '@/app/words/names'
import { scoreSheetText, termsText } from '@/app/words/score-lines'
import FinishedDock from '../score/FinishedDock.vue'
import SideScores from '../score/SideScores.vue'
import VerdictCard from '../score/VerdictCard.vue'

const keeper = useKeeper()
const { ledger, state, names } = useGame()

function finishedOn(): string {
  const at = ledger.value.course?.top.at
  return at ? new Date(at).toLocaleDateString(locale(), { dateStyle: 'long' }) : ''
}

function share(): void {
  const sheet = state.value.result?.sheet
  const name = keeper.copy?.name ?? ''
  if (sheet) void shareText(name, scoreSheetText([name, finishedOn()], state.value, sheet))
}

function print(): void {
  window.print()
}
</script>

<template>
  <main class="body">
    <VerdictCard />
    <p v-if="state.result?.sheet" class="small terms">
      {{ dotted(finishedOn(), termsText(state, state.result.sheet)) }}
    </p>
    <div class="pair screen-only">
      <button type="button" class="button" @click="print">
        <Printer :size="18" />{{ t('score.print') }}
      </button>
      <button type="button" class="button" @click="share">
        <Share2 :size="18" />{{ t('score.share') }}
      </button>
    </div>
    <div class="stack sides"><SideScores /></div>
    <div class="signatures print-only">
      <p v-for="{ id } in state.players" :key="id" class="small">{{ names.player(id) }}</p>
    </div>
  </main>
  <FinishedDock />
</template>

<style scoped>
.terms {
  text-align: center;
}

@media print {
  .sides {
    grid-template-columns: 1fr 1fr;
    align-items: start;
  }

  .signatures {
    display: flex;
    gap: 2rem;
    margin-top: 3rem;
    break-inside: avoid;
  }

  .signatures p {
    flex: 1;
    border-top: 1px solid;
  }
}
</style>
