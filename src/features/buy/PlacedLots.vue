<script setup lang="ts">
import { ArrowRightLeft, Pin } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { alike, lotsText } from '@/app/words/units'
import type { Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { OrderItem } from '@/core/production/order'
import type { OrderPlan } from '@/core/readings/order-plan'

const ANYWHERE = '*'

/** The part of an order that is built in one place, each line with a way to move one of it. */
const props = defineProps<{ actor: Player; plan: OrderPlan; place: Id | null }>()
const order = defineModel<OrderItem[]>({ required: true })
const { names } = useGame()

const groups = computed(() => {
  const here = props.plan.produced
    .map((item, index) => ({ ...item, index, pinned: order.value[index]?.place !== undefined }))
    .filter((item) => item.place === props.place)
  return [true, false].flatMap((pinned) => alike(here.filter((item) => item.pinned === pinned)))
})
const elsewhere = computed(() =>
  props.plan.sites.map(({ whole }) => whole.place).filter((id) => id !== props.place),
)

function move(moved: number, { target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const place = target.value
  target.value = ''
  order.value = order.value.map((item, index) => {
    if (index !== moved) return item
    return { unit: item.unit, lot: item.lot, ...(place !== ANYWHERE && { place }) }
  })
}
</script>

<template>
  <div v-for="group in groups" :key="group[0].index" class="row lots">
    <span class="grow">{{ lotsText(group) }}</span>
    <Pin
      v-if="group[0].pinned"
      :size="16"
      class="accent"
      role="img"
      :aria-label="t('buy.pinned')"
    />
    <span v-if="elsewhere.length > 0 || group[0].pinned" class="button move">
      <ArrowRightLeft :size="16" />{{ t('buy.move', { count: group.length }) }}
      <select
        :aria-label="t('buy.moveLabel', { lots: lotsText(group) })"
        value=""
        @change="move(group[0].index, $event)"
      >
        <option value="" disabled>{{ t('buy.moveTo') }}</option>
        <option v-for="id in elsewhere" :key="id" :value="id">{{ names.place(id) }}</option>
        <option v-if="group[0].pinned" :value="ANYWHERE">{{ t('buy.anywhere') }}</option>
      </select>
    </span>
  </div>
</template>

<style scoped>
.lots {
  gap: 8px;
  padding-block: 4px;
}

.move {
  position: relative;
  flex: none;
  gap: 6px;
  font-size: 0.8125rem;
}

.move:has(:focus-visible) {
  outline: 2px solid var(--accent);
}

/* The phone's own picker, opened by a button that looks like ours. */
select {
  position: absolute;
  inset: 0;
  width: 100%;
  background: var(--card);
  font-size: 1rem;
  opacity: 0;
}
</style>
