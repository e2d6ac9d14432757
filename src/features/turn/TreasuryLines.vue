<script setup lang="ts">
import { computed, ref } from 'vue'
import { noteOf } from '@/core/actions/action'
import { statementOf, type StatementLine } from '@/core/ledger/statement'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import { roundText, signedText } from '@/text/sentences/amounts'
import { headline } from '@/text/sentences/headline'
import { dotted } from '@/text/sentences/names'
import { objectiveTitle } from '@/text/sentences/objectives'
import SumLine from '@/ui/layout/SumLine.vue'

const FIRST_LINES = 6
const MORE_LINES = 30

const props = defineProps<{ player: Player }>()
const { ledger, state } = useGame()

const shown = ref(FIRST_LINES)
const statement = computed(() => statementOf(ledger.value, props.player.id, shown.value))

function detail({ played, effect }: StatementLine): string {
  const { action } = played.step
  const plain = action.kind === 'end-turn' || action.kind === 'buy'
  const told = effect.objective
    ? objectiveTitle(effect.objective)
    : !plain && headline(played, state.value)
  return dotted(roundText(state.value.rules, played.before.turn.round), noteOf(action) ?? told)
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
      v-for="(line, index) in statement.lines"
      :key="index"
      :title="t(`reasons.${line.effect.reason}`)"
      :detail="detail(line)"
      :figure="signedText(line.change)"
    />
    <SumLine total :title="t('books.now')" :figure="numberText(player.treasury)" />
  </ol>
</template>
