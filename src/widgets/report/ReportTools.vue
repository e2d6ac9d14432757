<script setup lang="ts">
import { Printer, Share2, Sheet } from '@lucide/vue'
import { computed } from 'vue'
import { useGame } from '@/stores/game-in-view'
import { useOpenGame } from '@/stores/open-game'
import { shareText } from '@/stores/share-text'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { finishedOnText, reportText } from '@/text/sentences/report'
import { rulesetText } from '@/text/sentences/rulesets'
import { exportCsv } from './export-csv'

const openGame = useOpenGame()
const { ledger, state } = useGame()
const name = computed(() => openGame.playthrough?.name ?? '')

function print(): void {
  window.print()
}
</script>

<template>
  <p class="small terms">
    {{
      dotted(
        rulesetText(state.rules.id),
        finishedOnText(ledger),
        state.rules.unitPoints && t('limit.points', { count: state.rules.unitPoints.pointLimit }),
      )
    }}
  </p>
  <div v-if="openGame.withHistory" class="tiles screen-only">
    <button type="button" class="tile" @click="print"><Printer />{{ t('score.print') }}</button>
    <button type="button" class="tile" @click="shareText(name, reportText(name, ledger))">
      <Share2 />{{ t('score.share') }}
    </button>
    <button type="button" class="tile" @click="exportCsv(name, ledger)">
      <Sheet />{{ t('report.csv') }}
    </button>
  </div>
</template>

<style scoped>
.terms {
  text-align: center;
}
</style>
