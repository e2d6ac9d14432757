<script setup lang="ts">
import { ShoppingCart } from '@lucide/vue'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { isPlacedLast } from '@/core/production/order'
import { useGame } from '@/stores/game-in-view'
import { useOrder } from '@/stores/order-draft'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'

/** It does not say what is in the order. Give it a key that changes with what has been bought. */
const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names } = useGame()
const { isDrafted, isUnrecorded } = useOrder(props.player, false)
const isUnbought = isPlacedLast(state.value.rules) ? isUnrecorded : isDrafted
defineExpose({ isUnbought })
</script>

<template>
  <button
    v-if="isUnbought"
    type="button"
    class="link bad"
    @click="sheets.openSheet('buy', player.partOf ? { as: player.id } : {})"
  >
    <ShoppingCart :size="18" />{{
      dotted(economiesOf(state, player).length > 1 && names.player(player.id), t('table.unbought'))
    }}
  </button>
</template>

<style scoped>
.link {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  border-radius: var(--radius);
  background: var(--bad-wash);
  color: var(--bad);
}
</style>
