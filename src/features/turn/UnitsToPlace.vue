<script setup lang="ts">
import { ShoppingCart } from '@lucide/vue'
import { computed } from 'vue'
import { buysInSecret } from '@/core/ledger/visibility'
import { groupBy } from '@/core/model/lists'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { openOrder, openSum, paidFor } from '@/core/production/order'
import { planOrder } from '@/core/queries/order-plan'
import { useGame } from '@/stores/game-in-view'
import { useOrder } from '@/stores/order-draft'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { orderText } from '@/text/sentences/units'
import ListRow from '@/ui/layout/ListRow.vue'
import PieceList from './PieceList.vue'
import { piecesBought } from './pieces'

/** What the player bought this turn, by the place where it now goes on the board. */
const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names, money } = useGame()
const isOneOfSeveral = economiesOf(state.value, props.player).length > 1
const as = isOneOfSeveral ? props.player.id : undefined

const places = computed(() =>
  buysInSecret(state.value) ? [] : groupBy(props.player.latestTurn.produced, ({ place }) => place),
)
/** Units that were bought while placement was off have no place either, though there is room. */
const lacksRoom = computed(
  () =>
    planOrder(state.value, props.player, openOrder(state.value, props.player)).objections.length >
    0,
)
const { order: drafted, unlisted, isUnrecorded } = useOrder(props.player, false)

const draftedText = computed(() =>
  unlisted.value
    ? t('thisTurn.unlisted', { amount: money(unlisted.value) })
    : dotted(
        ...groupBy(drafted.value, ({ place }) => place).map((items) => {
          const lots = orderText(state.value.rules, items)
          return items[0].place
            ? t('effects.lotsIn', { lots, place: names.value.place(items[0].place) })
            : lots
        }),
      ),
)
</script>

<template>
  <div v-if="isUnrecorded" class="card rows">
    <ListRow
      class="bad"
      :icon="ShoppingCart"
      :title="
        dotted(
          isOneOfSeveral && names.player(player.id),
          t(paidFor(state, player) > 0 ? 'collect.notConfirmed' : 'collect.notBought'),
        )
      "
      :detail="buysInSecret(state) ? undefined : draftedText"
      @click="sheets.openSheet('buy', { as, then: 'back' })"
    />
  </div>
  <template v-if="places.length > 0">
    <h3 class="heading">
      {{ dotted(isOneOfSeveral && names.player(player.id), t('collect.place')) }}
    </h3>
    <div class="card rows">
      <button
        v-for="items in places"
        :key="items[0].place ?? ''"
        type="button"
        class="row site"
        @click="sheets.openSheet('buy', { as, view: 'where', then: 'back' })"
      >
        <span v-if="items[0].place" class="row-title">{{ names.place(items[0].place) }}</span>
        <span v-else-if="lacksRoom" class="row-title bad">{{ t('collect.noRoom') }}</span>
        <PieceList :pieces="piecesBought(state.rules, player, items)" />
      </button>
    </div>
  </template>
  <p v-else-if="openSum(state, player) > 0" class="card">
    {{ t('collect.placeUnlisted', { amount: money(openSum(state, player)) }) }}
  </p>
</template>

<style scoped>
.site {
  flex-wrap: wrap;
  justify-content: space-between;
  row-gap: 2px;
}
</style>
