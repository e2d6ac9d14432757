<script setup lang="ts">
import { computed, ref } from 'vue'
import { buysInSecret } from '@/core/ledger/visibility'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { spentOnUnits } from '@/core/production/order'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import PeekButton from '@/widgets/secrets/PeekButton.vue'
import PieceList from './PieceList.vue'
import { piecesBought } from './pieces'
import TurnLine from './TurnLine.vue'

const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names, money } = useGame()

const isPeeking = ref(false)
const spent = computed(() => spentOnUnits(props.player))
const pieces = computed(() =>
  piecesBought(state.value.rules, props.player, props.player.latestTurn.produced),
)
const unlisted = computed(() => {
  const amount = props.player.latestTurn.unlisted
  return amount > 0 ? t('thisTurn.unlisted', { amount: money(amount) }) : ''
})
</script>

<template>
  <TurnLine v-if="buysInSecret(state)" :label="t('thisTurn.bought')">
    <template v-if="isPeeking"><PieceList :pieces="pieces" />{{ unlisted }}</template>
    <template v-else>{{ t('thisTurn.inSecret', { amount: money(spent) }) }}</template>
    <template #end><PeekButton v-model="isPeeking" :player="player" /></template>
  </TurnLine>
  <TurnLine
    v-else
    :label="economiesOf(state, player).length > 1 ? names.player(player.id) : t('thisTurn.bought')"
    :figure="signedText(-spent)"
    :of="t('thisTurn.cash')"
    @click="sheets.openSheet('collect')"
  >
    <PieceList :pieces="pieces" />{{ unlisted }}
  </TurnLine>
</template>
