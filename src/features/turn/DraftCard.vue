<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { rulesFor } from '@/core/powers/technologies'
import { itemSize, orderCost } from '@/core/production/order'
import { useGame } from '@/stores/game-in-view'
import { useOrder } from '@/stores/order-draft'
import { useSecrets } from '@/stores/secrets'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import PieceList from './PieceList.vue'
import { piecesBought } from './pieces'

const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const secrets = useSecrets()
const { state, names, money } = useGame()
const { order, unlisted, isDrafted } = useOrder(props.player, true)

const cost = computed(
  () => unlisted.value ?? orderCost(rulesFor(state.value, props.player.id), order.value),
)
const sized = computed(() =>
  order.value.map((item) => ({ ...item, size: itemSize(state.value.rules, item) })),
)
const whose = computed(
  () => economiesOf(state.value, props.player).length > 1 && names.value.player(props.player.id),
)
</script>

<template>
  <button
    v-if="isDrafted"
    type="button"
    class="card draft"
    @click="sheets.openSheet('buy', { as: player.id, ahead: 'yes' })"
  >
    <span class="caption">{{ dotted(t('seat.yourDraft'), whose) }}</span>
    <span class="small private"><EyeOff :size="14" />{{ t('seat.onlyYou') }}</span>
    <span v-if="unlisted || secrets.hasPin(player.id)" />
    <PieceList v-else :pieces="piecesBought(state.rules, player, sized)" />
    <span class="figure accent">{{ money(cost) }}</span>
  </button>
</template>

<style scoped>
.draft {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 6px 10px;
  padding-block: 8px;
  text-align: start;
}

.private,
.figure {
  display: flex;
  align-items: center;
  justify-self: end;
  gap: 4px;
}
</style>
