<script setup lang="ts">
import { ShoppingCart } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { dotted } from '@/app/words/names'
import { itemsText, orderText } from '@/app/words/units'
import { groupBy } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import ListRow from '@/ui/ListRow.vue'
import { useOrder } from '../buy/use-order'

/** What the player bought this turn, by the place where it now goes on the board. */
const props = defineProps<{ player: Player }>()
const overlays = useOverlays()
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
      @click="overlays.openSheet('buy', { then: 'back' })"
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
        @click="overlays.openSheet('buy', { view: 'where', then: 'back' })"
      />
    </div>
  </template>
</template>
