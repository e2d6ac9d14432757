<script setup lang="ts">
import { computed, ref } from 'vue'
import { groupBy, sum } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import { isLike, itemCost, itemSize, LOTS, withMore, type OrderItem } from '@/core/production/order'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { shortUnitText, unitText, withShortName } from '@/text/sentences/units'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import CountKeys from '@/widgets/units/CountKeys.vue'

/** A tap adds a step or a whole block. With a `place`, only what is to be built there is shown. */
const props = defineProps<{
  rules: Ruleset
  colour?: Colour
  place?: Id
  firstLot?: OrderItem['lot']
}>()
const order = defineModel<OrderItem[]>({ required: true })

const units = computed(() => props.rules.production?.units ?? [])
const domains = computed(() => groupBy(units.value, ({ domain }) => domain))
const lot = ref<OrderItem['lot']>(order.value.at(-1)?.lot ?? props.firstLot ?? 'single')
const touched = ref<Id>()
const current = computed(() => touched.value ?? order.value.at(-1)?.unit ?? units.value[0]?.id)

function itemOf(unit: Id, size = lot.value): OrderItem {
  return { unit, lot: size, ...(props.place && { place: props.place }) }
}

function itemsOf(unit: Id): OrderItem[] {
  return order.value.filter((item) => isLike(itemOf(unit, item.lot), item))
}

function stepsOf(unit: Id): number {
  return sum(itemsOf(unit), (item) => itemSize(props.rules, item))
}

/** Taking one away takes the last that was added, be it a step or a block. */
function change(unit: Id, by: number): void {
  touched.value = unit
  order.value = withMore(
    order.value,
    itemOf(unit, by < 0 ? itemsOf(unit).at(-1)?.lot : undefined),
    by,
  )
}

function labelOf(unit: Id): string {
  const price = moneyText(props.rules, itemCost(props.rules, itemOf(unit)))
  const label = withShortName(t(`buy.add-${lot.value}`, { unit: unitText(unit), price }), unit)
  return stepsOf(unit) > 0 ? `${label}, ${t('buy.stepsSoFar', { count: stepsOf(unit) })}` : label
}

defineExpose({ touch: (unit: Id): void => void (touched.value = unit) })
</script>

<template>
  <SegmentedChoice
    v-model="lot"
    :label="t('buy.lot')"
    :options="LOTS"
    :text="(each) => t(`buy.lot-${each}`, { count: rules.blocks?.fullSteps })"
  />
  <div class="card rows pad">
    <div
      v-for="kinds in domains"
      :key="kinds[0].domain"
      class="blocks"
      role="group"
      :aria-label="t(`domains.${kinds[0].domain}`)"
    >
      <button
        v-for="{ id } in kinds"
        :key="id"
        type="button"
        :class="{ current: id === current && stepsOf(id) > 0 }"
        :aria-label="labelOf(id)"
        @click="change(id, 1)"
      >
        <span class="face">
          <BlockSymbol :unit="id" :colour="colour" :size="42" />
          <span class="coin" :data-figure="itemCost(rules, itemOf(id))" />
          <span v-if="stepsOf(id) > 0" class="steps" :data-figure="`×${stepsOf(id)}`" />
        </span>
        {{ shortUnitText(id) }}
      </button>
    </div>
  </div>
  <CountKeys
    v-if="current"
    :unit="current"
    :count="stepsOf(current)"
    @change="change(current, $event)"
  >
    <slot />
  </CountKeys>
</template>

<style scoped>
.pad {
  padding-inline: 3px;
}

.blocks {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  padding-block: 3px;
}

button {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 2px;
  padding: 10px 2px 4px;
  border-radius: 7px;
  font: 600 min(0.8125rem, 0.4rem + 1.7vw) / 1 var(--display);
}

button:active {
  background-color: var(--wash);
}

.current {
  background: var(--inset);
  box-shadow: inset 0 0 0 2px var(--ink);
}

.face {
  position: relative;
  display: grid;
}

.coin,
.steps {
  position: absolute;
  font-size: 12px;
}

.coin {
  inset: -6px auto auto -5px;
}

.steps {
  inset: -9px -6px auto auto;
  padding: 1px 3px 2px;
  border-radius: 4px;
  outline: 1px solid var(--card);
  background: var(--chosen);
  color: var(--on-chosen);
  font-size: 16px;
  white-space: nowrap;
}

@container (max-width: 19em) {
  .blocks {
    grid-template-columns: repeat(3, 1fr);
  }
}
</style>
