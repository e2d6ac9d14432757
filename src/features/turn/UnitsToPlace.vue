<script setup lang="ts">
import { ShoppingCart } from '@lucide/vue'
import { computed } from 'vue'
import { groupBy } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useOrder } from '@/stores/order-draft'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { itemsText, orderText } from '@/text/sentences/units'
import ListRow from '@/ui/layout/ListRow.vue'

/** What the player bought this turn, by the place where it now goes on the board. */
const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names } = useGame()
const places = computed(() => groupBy(props.player.latestTurn.produced, ({ place }) => place))
const { order: drafted, isUnrecorded } = useOrder(props.player, false)

const draftedText = computed(() =>
  dotted(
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
      :title="t(places.length > 0 ? 'collect.notConfirmed' : 'collect.notBought')"
      :detail="draftedText"
      @click="sheets.openSheet('buy', { then: 'back' })"
    />
  </div>
  <template v-if="places.length > 0">
    <h3 class="heading">{{ t('collect.place') }}</h3>
    <div class="card rows">
      <ListRow
        v-for="items in places"
        :key="items[0].place ?? ''"
        :title="names.place(items[0].place) || t('buy.noRoom')"
        :detail="itemsText(state.rules, items)"
        @click="sheets.openSheet('buy', { view: 'where', then: 'back' })"
      />
    </div>
  </template>
</template>
