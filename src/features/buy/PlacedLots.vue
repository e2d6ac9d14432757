<script setup lang="ts">
import { ArrowRightLeft, Pin } from '@lucide/vue'
import { computed } from 'vue'
import type { Produced } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import type { OrderItem } from '@/core/production/order'
import { withItemsSent } from '@/core/production/rearranging'
import { placesFor, type OrderPlan } from '@/core/queries/order-plan'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { alike, lotsText } from '@/text/sentences/units'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import UnitSilhouette from '@/widgets/units/UnitSilhouette.vue'

type Group = [Produced & { index: number }, ...(Produced & { index: number })[]]

/** The part of an order that is built in one place, each line with a way to move it. */
const props = defineProps<{ plan: OrderPlan; place: Id | null; colour: Colour }>()
const order = defineModel<OrderItem[]>({ required: true })
const { state, names } = useGame()

const groups = computed(() => {
  const here = props.plan.produced
    .map((item, index) => ({ ...item, index }))
    .filter((item) => item.place === props.place)
  return [true, false].flatMap((pinned) => alike(here.filter((item) => item.pinned === pinned)))
})

function elsewhere([item]: Group): Id[] {
  return placesFor(state.value.rules, props.plan, item).filter((id) => id !== props.place)
}

/** An option's value is how many to move, and where to. No place means wherever they fit. */
function move(group: Group, { target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const [count, place] = target.value.split(' ')
  const moved = group.slice(0, Number(count)).map(({ index }) => [index, place ?? null] as const)
  target.value = ''
  order.value = withItemsSent(props.plan.produced, new Map(moved))
}
</script>

<template>
  <div v-for="group in groups" :key="group[0].index" class="row lots">
    <component
      :is="state.rules.blocks ? BlockSymbol : UnitSilhouette"
      :unit="group[0].unit"
      v-bind="state.rules.blocks ? { colour } : { width: 44 }"
    />
    <span class="grow">{{ lotsText(state.rules, group) }}</span>
    <Pin
      v-if="group[0].pinned"
      :size="16"
      class="accent"
      role="img"
      :aria-label="t('buy.pinned')"
    />
    <span v-if="elsewhere(group).length > 0 || group[0].pinned" class="button move">
      <ArrowRightLeft :size="16" />{{ t('buy.move') }}
      <select
        :aria-label="t('buy.moveLabel', { lots: lotsText(state.rules, group) })"
        value=""
        @change="move(group, $event)"
      >
        <option value="" disabled>{{ t('buy.moveTo') }}</option>
        <option v-if="group[0].pinned" :value="String(group.length)">
          {{ t('buy.anywhere') }}
        </option>
        <option v-else-if="place" :value="`${group.length} ${place}`">{{ t('buy.pin') }}</option>
        <template v-for="count in new Set([1, group.length])" :key="count">
          <option v-for="id in elsewhere(group)" :key="id" :value="`${count} ${id}`">
            {{ t('buy.moveOption', { count, place: names.place(id) }) }}
          </option>
        </template>
      </select>
    </span>
  </div>
</template>

<style scoped>
.lots {
  flex-wrap: wrap;
  justify-content: end;
  gap: 8px;
  padding-block: 4px;
}

.grow {
  flex-basis: 5rem;
}

.move {
  position: relative;
  flex: none;
  gap: 6px;
  font-size: 1rem;
}

.move:has(:focus-visible) {
  outline: 2px solid var(--accent);
}

/* The phone's own picker, opened by a button that looks like ours. */
select {
  position: absolute;
  inset: 0;
  width: 100%;
  height: calc(100% + 3px);
  background: var(--card);
  font-size: 1rem;
  opacity: 0;
}
</style>
