<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { numberText, signedText } from '@/app/words/amounts'
import { headline } from '@/app/words/headline'
import { dotted } from '@/app/words/names'
import { noteOf } from '@/core/actions/action'
import { statementOf, type StatementLine } from '@/core/ledger/statement'
import type { Player } from '@/core/model/state'
import SumLine from '@/ui/SumLine.vue'

const FIRST_LINES = 6
const MORE_LINES = 30

const props = defineProps<{ player: Player }>()
const { ledger, state } = useGame()

const shown = ref(FIRST_LINES)
const statement = computed(() => statementOf(ledger.value, props.player.id, shown.value))

function detail({ played, reason }: StatementLine): string {
  const told = reason === 'income' || reason === 'units' ? undefined : headline(played, state.value)
  const note = noteOf(played.entry.step.action)
  return dotted(t('common.turn', { round: played.before.turn.round }), note ?? told)
}
</script>

<template>
  <ol class="card rows">
    <SumLine
      :title="t(statement.isWhole ? 'books.opening' : 'books.broughtForward')"
      :figure="numberText(statement.broughtForward)"
    >
      <button v-if="!statement.isWhole" type="button" class="link" @click="shown += MORE_LINES">
        {{ t('common.showEarlier') }}
      </button>
    </SumLine>
    <SumLine
      v-for="line in statement.lines"
      :key="line.played.entry.id"
      :title="t(`reasons.${line.reason}`)"
      :detail="detail(line)"
      :figure="signedText(line.change)"
    />
    <SumLine total :title="t('books.now')" :figure="numberText(player.treasury)" />
  </ol>
</template>
