<script setup lang="ts">
import { computed } from 'vue'
import { previousTurnOf } from '@/core/ledger/previous-turn'
import { buysInSecret } from '@/core/ledger/visibility'
import { sum } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import { itemOf, type OrderItem } from '@/core/production/order'
import type { OrderPlan } from '@/core/queries/order-plan'
import { useGame } from '@/stores/game-in-view'
import { useOpenLink } from '@/stores/open-link'
import { t } from '@/text/i18n'
import { itemsText } from '@/text/sentences/units'

const ROOM_FOR_LETTERS = 24

/** Ways to make a whole order at once. */
const props = defineProps<{ buyer: Player; plan: OrderPlan; budget: number }>()
const emit = defineEmits<{ recall: [] }>()
const order = defineModel<OrderItem[]>('order', { required: true })
const unlisted = defineModel<number | null | undefined>('unlisted', { required: true })
const { ledger, state, money } = useGame()

const link = useOpenLink()

const isWithheld = computed(() => buysInSecret(state.value) && link.isElsewhere(props.buyer.id))
const previous = computed(() => {
  const turn = previousTurnOf(ledger.value, props.buyer)
  return turn && (turn.produced.length > 0 || turn.unlisted > 0) ? turn : undefined
})
const previousText = computed(() => {
  if (!previous.value) return t('buy.nothingLastTurn')
  const { produced, unlisted } = previous.value
  if (buysInSecret(state.value)) return t('buy.secret')
  const units = itemsText(
    state.value.rules,
    produced.map((item) => ({ ...item, place: null })),
  )
  if (units.length > ROOM_FOR_LETTERS) return t('buy.unitCount', { count: produced.length })
  return units || money(unlisted)
})

/** What is on the pad, or else all the cash. */
const proposedSum = computed(
  () => sum(props.plan.produced, ({ cost }) => cost) || (props.budget > 0 ? props.budget : null),
)

function repeat(): void {
  if (!previous.value) return
  emit('recall')
  const { produced, unlisted: spent } = previous.value
  if (produced.length === 0) return void (unlisted.value = spent)
  const canBuild = new Set(props.plan.sites.map(({ whole }) => whole.place))
  order.value = produced.map((item) =>
    itemOf({ ...item, pinned: item.pinned && canBuild.has(item.place ?? '') }),
  )
}
</script>

<template>
  <div class="shortcuts">
    <button type="button" class="tile" :disabled="!previous || isWithheld" @click="repeat">
      {{ t('buy.repeat') }} <span class="small">{{ previousText }}</span>
    </button>
    <button
      type="button"
      class="tile"
      :aria-pressed="unlisted !== undefined"
      @click="unlisted = unlisted === undefined ? proposedSum : undefined"
    >
      {{ t('buy.justSpend') }} <span class="small">{{ t('buy.noList') }}</span>
    </button>
    <button
      type="button"
      class="tile clear"
      :disabled="order.length === 0 && unlisted === undefined"
      @click="order = []"
    >
      {{ t('common.clear') }}
    </button>
  </div>
</template>

<style scoped>
.shortcuts {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}

.tile {
  flex: 3 1 5.5rem;
  gap: 0;
  min-height: 48px;
  padding-block: 2px;
  font-size: 1rem;
}

.clear {
  flex: 1 1 3.25rem;
}

.small {
  font: inherit;
  font-size: 0.8125rem;
}

[aria-pressed='true'] .small {
  color: inherit;
}
</style>
