<script setup lang="ts">
import { computed, ref } from 'vue'
import { useDraft } from '@/app/drafts'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { dotted } from '@/app/words/names'
import { spendable } from '@/core/economy/treasury'
import { findById } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import { orderCost, OrderSchema, type OrderItem } from '@/core/production/order'
import { planOrder } from '@/core/readings/order-plan'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import ActionSheet from '../game/ActionSheet.vue'
import BlockPicker from './BlockPicker.vue'
import PlacementList from './PlacementList.vue'
import SiteMeters from './SiteMeters.vue'

const VIEWS = ['what', 'where'] as const

const props = defineProps<{ actor: Player }>()
const overlays = useOverlays()
const { copyId, state, names, money } = useGame()
const { draft, discard } = useDraft(copyId, `order-${props.actor.id}`, OrderSchema, () => [])
const view = ref<(typeof VIEWS)[number]>('what')

/** A draft can outlive the place that an item was pinned to. */
const order = computed({
  get: () =>
    draft.value.map(({ place, ...item }): OrderItem =>
      findById(state.value.places, place) ? { ...item, place } : item,
    ),
  set: (items) => (draft.value = items),
})
const plan = computed(() => planOrder(state.value, props.actor, order.value))
const cost = computed(() => orderCost(state.value.rules, order.value))
const left = computed(() => spendable(props.actor) - cost.value)

function done(): void {
  discard()
  void overlays.closeSheet()
}
</script>

<template>
  <ActionSheet
    :title="t('buy.title', { player: names.player(actor.id) })"
    :subtitle="dotted(t('common.toSpend', { amount: money(spendable(actor)) }), t('buy.secret'))"
    :player="actor"
    rule="slots"
    tall
    preview="none"
    :action="order.length > 0 ? { kind: 'buy', actor: actor.id, order } : null"
    :label="order.length > 0 ? t('buy.commit', { amount: money(cost) }) : t('actions.buy')"
    :after="done"
  >
    <template v-if="state.rules.buildings" #bar>
      <SegmentedChoice
        v-model="view"
        :label="t('buy.view')"
        :options="VIEWS"
        :text="(each) => t(`buy.${each}`)"
      />
    </template>
    <BlockPicker v-if="view === 'what'" v-model="order" :rules="state.rules" />
    <PlacementList v-else v-model="order" :actor="actor" :plan="plan" />
    <template #dock>
      <SiteMeters v-if="view === 'what'" :actor="actor" :plan="plan" />
      <div class="left">
        <p class="figure" :class="{ bad: left < 0 }" role="status">
          {{ t(left < 0 ? 'army.over' : 'army.left', { amount: money(Math.abs(left)) }) }}
        </p>
        <button v-if="order.length > 0" type="button" class="link" @click="discard">
          {{ t('common.clear') }}
        </button>
      </div>
    </template>
  </ActionSheet>
</template>

<style scoped>
.left {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  margin-block: -8px;
}
</style>
