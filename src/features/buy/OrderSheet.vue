<script setup lang="ts">
import { computed, ref } from 'vue'
import { actionForOrder } from '@/core/actions/move-order'
import { spendable } from '@/core/economy/treasury'
import { buysInSecret } from '@/core/ledger/visibility'
import { findById, sum } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import { isOrderOpen, openOrder, paidFor } from '@/core/production/order'
import { planOrder } from '@/core/queries/order-plan'
import { atNextTurnOf } from '@/core/queries/whose-go'
import { useGame } from '@/stores/game-in-view'
import { useOrder } from '@/stores/order-draft'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { orderText } from '@/text/sentences/units'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import BlockPicker from '@/widgets/blocks/BlockPicker.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import PlacementList from './PlacementList.vue'
import SiteMeters from './SiteMeters.vue'
import UnitPicker from './UnitPicker.vue'

const VIEWS = ['what', 'where'] as const

/** `ahead` drafts the order for the player's next turn, and records nothing. */
const props = defineProps<{ actor: Player; ahead: boolean }>()
const sheets = useSheets()
const { state, names, money } = useGame()
const { order, draftKey, isOld } = useOrder(props.actor, props.ahead)
const view = ref(VIEWS.find((each) => each === sheets.param('view')) ?? 'what')

const table = computed(() => (props.ahead ? atNextTurnOf(state.value, props.actor) : state.value))
const buyer = computed(() => findById(table.value.players, props.actor.id) ?? props.actor)
const plan = computed(() => planOrder(table.value, buyer.value, order.value))
const cost = computed(() => sum(plan.value.produced, (item) => item.cost))
const recorded = computed(() => openOrder(table.value, buyer.value))
const budget = computed(() => spendable(buyer.value, paidFor(table.value, buyer.value)))
const left = computed(() => budget.value - cost.value)

const recordsCorrection = computed(
  () => isOrderOpen(table.value, buyer.value) && buyer.value.latestTurn.fought,
)
const label = computed(() => {
  if (props.ahead) return t('buy.keepDraft')
  if (recorded.value.length > 0) return t('buy.change')
  return order.value.length > 0 ? t('buy.commit', { amount: money(cost.value) }) : t('actions.buy')
})
</script>

<template>
  <ActionSheet
    :title="t(ahead ? 'buy.draftTitle' : 'buy.title', { player: names.player(actor.id) })"
    :subtitle="
      dotted(
        t(buyer.latestTurn.collected > 0 ? 'buy.beforeCollecting' : 'common.toSpend', {
          amount: money(budget),
        }),
        buysInSecret(state) && t('buy.secret'),
      )
    "
    :player="actor"
    :rule="state.rules.buildings ? 'slots' : 'costs'"
    tall
    preview="none"
    :action="order.length + recorded.length > 0 ? actionForOrder(table, buyer, order) : null"
    :label="label"
    :draft-key="draftKey"
    :explains-draft="isOld || ahead"
    :rehearsal="ahead ? table : undefined"
  >
    <template v-if="state.rules.buildings" #bar>
      <SegmentedChoice
        v-model="view"
        :label="t('buy.view')"
        :options="VIEWS"
        :text="(each) => t(`buy.${each}`)"
      />
    </template>
    <PlacementList
      v-if="view === 'where'"
      v-model="order"
      :table="table"
      :actor="buyer"
      :plan="plan"
    />
    <component
      :is="state.rules.blocks ? BlockPicker : UnitPicker"
      v-else
      v-model="order"
      :rules="state.rules"
    />
    <template #dock>
      <AlertCard v-if="isOld" tone="plain">{{
        t('buy.drafted', { contents: orderText(state.rules, order) })
      }}</AlertCard>
      <SiteMeters v-if="view === 'what'" :actor="buyer" :plan="plan" />
      <div class="left">
        <p class="figure" :class="{ bad: left < 0 }" role="status">
          {{ t(left < 0 ? 'army.over' : 'army.left', { amount: money(Math.abs(left)) }) }}
        </p>
        <button v-if="order.length > 0" type="button" class="link" @click="order = []">
          {{ t('common.clear') }}
        </button>
      </div>
      <p v-if="recordsCorrection && view === 'what'" class="small">
        {{ t('buy.afterCombat') }}
      </p>
    </template>
  </ActionSheet>
</template>

<style scoped>
.left {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  margin-block: -8px;
}
</style>
