<script setup lang="ts">
import { ChevronLeft, KeyRound } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { buysInSecret } from '@/core/ledger/visibility'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { maySpend } from '@/core/powers/capitals'
import { rulesFor } from '@/core/powers/technologies'
import { withUnitsOffered } from '@/core/production/levy'
import { isOrderOpen, tracksPlacement, unitType } from '@/core/production/order'
import { nextBuyer } from '@/core/queries/buyers'
import { filledOrder } from '@/core/queries/filled-order'
import { useGame } from '@/stores/game-in-view'
import { useOrder } from '@/stores/order-draft'
import { useSecrets } from '@/stores/secrets'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { orderText } from '@/text/sentences/units'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import BlockPicker from '@/widgets/blocks/BlockPicker.vue'
import EconomyChoice from '@/widgets/players/EconomyChoice.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import OrderShortcuts from './OrderShortcuts.vue'
import PinSettings from './PinSettings.vue'
import PlacementLine from './PlacementLine.vue'
import PlacementList from './PlacementList.vue'
import PlacementSwitch from './PlacementSwitch.vue'
import SumField from './SumField.vue'
import UnitPicker from './UnitPicker.vue'
import { useOrderTotals } from './use-order-totals'

const FILLER = 'infantry'

/** `ahead` drafts the order for the player's next turn, and records nothing. */
const props = defineProps<{ actor: Player; ahead: boolean }>()
defineEmits<{ recall: [] }>()
const secrets = useSecrets()
const sheets = useSheets()
const { state, names, money, isPast } = useGame()

const form = useOrder(props.actor, props.ahead)
const { order, unlisted, draftKey, isOld } = form
const { table, buyer, plan, cost, budget, isChange, action } = useOrderTotals(
  props.actor,
  props.ahead,
  form,
)
const left = computed(() => budget.value - cost.value)
const isPlaced = computed(() => tracksPlacement(state.value.rules))
const isSecret = computed(() => buysInSecret(state.value))

const view = ref<'pad' | 'where' | 'pin'>(
  sheets.param('view') === 'where' && isPlaced.value ? 'where' : 'pad',
)
const shoppingAt = ref<Id>()
function shop(place?: Id): void {
  shoppingAt.value = place
  view.value = 'pad'
}

const picker = useTemplateRef<{ touch: (unit: Id) => void }>('picker')
function fill(): void {
  const item = {
    unit: FILLER,
    lot: 'single',
    ...(shoppingAt.value && { place: shoppingAt.value }),
  } as const
  order.value = filledOrder(table.value, buyer.value, order.value, item)
  picker.value?.touch(FILLER)
}
const isOneOfSeveral = economiesOf(state.value, props.actor).length > 1

function turnTo(as: Id): void {
  sheets.swapSheet('buy', {
    as,
    ...(props.ahead && { ahead: 'yes' }),
    ...(sheets.param('then') && { then: 'back' }),
  })
}

/** A first order leads straight on to that of the power's next economy. */
const following = computed(() =>
  props.ahead || isPast || isChange.value || sheets.param('then')
    ? undefined
    : nextBuyer(state.value, props.actor),
)
const after = computed(() => {
  const next = following.value
  return next && (() => turnTo(next.id))
})

const fillPrice = computed(() => unitType(state.value.rules, FILLER)?.cost)

const label = computed(() => {
  if (props.ahead) return t('buy.keepDraft')
  if (isChange.value) return t('buy.change')
  return action.value ? t('buy.commit', { amount: money(cost.value) }) : t('actions.buy')
})
</script>

<template>
  <ActionSheet
    :title="t(ahead ? 'buy.draftTitle' : 'buy.title', { player: names.player(actor.id) })"
    :subtitle="
      t(buyer.latestTurn.collected > 0 ? 'buy.beforeCollecting' : 'common.toSpend', {
        amount: money(budget),
      })
    "
    :player="actor"
    :rule="isPlaced ? 'slots' : 'costs'"
    full
    preview="none"
    :action="action"
    :has-fields="unlisted !== undefined"
    :label="label"
    :draft-key="draftKey"
    :explains-draft="isOld || ahead"
    :after="after"
    :rehearsal="ahead ? table : undefined"
  >
    <template #figure>
      <p class="left" role="status">
        <span class="figure" :class="{ bad: left < 0 }">{{ numberText(Math.abs(left)) }}</span>
        <span class="caption">{{ t(left < 0 ? 'buy.over' : 'buy.left') }}</span>
      </p>
    </template>
    <template v-if="view !== 'pad' || (isOneOfSeveral && !isPast)" #bar>
      <EconomyChoice v-if="view === 'pad'" :player="actor" @choose="turnTo" />
      <button v-else type="button" class="button back" @click="shop()">
        <ChevronLeft :size="18" />{{ t('buy.toPad') }}
      </button>
    </template>

    <PinSettings v-if="view === 'pin'" :player="actor" @done="view = 'pad'" />
    <template v-else-if="view === 'where'">
      <PlacementList
        v-if="isPlaced"
        v-model="order"
        :table="table"
        :actor="buyer"
        :plan="plan"
        @shop="shop"
      />
      <PlacementSwitch v-if="!isPast" />
    </template>
    <div v-else class="order" :class="{ placed: isPlaced }">
      <OrderShortcuts
        v-model:order="order"
        v-model:unlisted="unlisted"
        :buyer="buyer"
        :plan="plan"
        :budget="budget"
        @recall="$emit('recall')"
      />
      <SumField v-if="unlisted !== undefined" v-model="unlisted" />
      <template v-else>
        <component
          :is="state.rules.blocks ? BlockPicker : UnitPicker"
          ref="picker"
          v-model="order"
          v-bind="state.rules.blocks && { colour: actor.colour }"
          :rules="withUnitsOffered(rulesFor(state, actor.id), actor.id)"
          :place="shoppingAt"
        >
          <button
            v-if="fillPrice !== undefined"
            type="button"
            class="tile fill"
            :disabled="left < fillPrice || plan.objections.length > 0"
            @click="fill"
          >
            {{ t('buy.fill') }}
          </button>
        </component>
        <PlacementLine
          v-if="isPlaced"
          :actor="buyer"
          :plan="plan"
          :shopping-at="shoppingAt"
          @click="view = 'where'"
        />
      </template>
      <button v-if="isSecret && !isPast" type="button" class="link pin" @click="view = 'pin'">
        <KeyRound :size="16" />{{ t(secrets.hasPin(actor.id) ? 'secrets.change' : 'secrets.set') }}
      </button>
    </div>

    <template #dock>
      <AlertCard v-if="!action && !maySpend(table, buyer)" tone="plain" rule="capitals">{{
        t('objections.no-capital', { player: names.player(actor.id) })
      }}</AlertCard>
      <AlertCard v-if="isOld" tone="plain">{{
        t('buy.drafted', { contents: unlisted ? money(unlisted) : orderText(state.rules, order) })
      }}</AlertCard>
      <p
        v-if="isOrderOpen(table, buyer) && buyer.latestTurn.fought && view === 'pad'"
        class="small"
      >
        {{ t('buy.afterCombat') }}
      </p>
    </template>
  </ActionSheet>
</template>

<style scoped>
.order {
  --beside-pad: 250px;

  display: grid;
  gap: 6px;
}

.placed {
  --beside-pad: 304px;
}

.left {
  display: grid;
  flex: none;
  justify-items: center;
  margin-inline: 6px 2px;
}

.left .figure {
  font-size: min(2.125rem, 12vw);
  line-height: 0.95;
}

.left .caption {
  font-size: min(0.75rem, 5vw);
}

.fill {
  flex: 3 1 7rem;
  min-height: 48px;
  font-size: 1.0625rem;
}

.back {
  width: 100%;
}

.pin {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
}
</style>
