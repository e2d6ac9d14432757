<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Ruleset, UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { isLike, withMore, type OrderItem } from '@/core/production/order'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import CountKeys from '@/widgets/units/CountKeys.vue'
import UnitPad from '@/widgets/units/UnitPad.vue'

/** With a `place`, it shows and changes only what is to be built there. */
const props = defineProps<{ rules: Ruleset; place?: Id }>()
const order = defineModel<OrderItem[]>({ required: true })

const units = computed(() => props.rules.production?.units ?? [])
const touched = ref<Id>()
const current = computed(() => touched.value ?? order.value.at(-1)?.unit ?? units.value[0]?.id)

function itemOf(unit: Id): OrderItem {
  return { unit, lot: 'single', ...(props.place && { place: props.place }) }
}

function countOf(unit: Id): number {
  return order.value.filter((item) => isLike(itemOf(unit), item)).length
}

function change(unit: Id, by: number): void {
  touched.value = unit
  order.value = withMore(order.value, itemOf(unit), by)
}

function priceOf({ cost, stats }: UnitType): { figure: number; text: string } {
  return {
    figure: cost,
    text: dotted(moneyText(props.rules, cost), stats && t('buy.stats', stats)),
  }
}

function statsOf({ stats }: UnitType): string {
  return stats ? [stats.attack, stats.defence, stats.move].map((each) => each || '–').join('/') : ''
}

defineExpose({ touch: (unit: Id): void => void (touched.value = unit) })
</script>

<template>
  <UnitPad
    class="units"
    :units="units"
    :count-of="countOf"
    :current="current && countOf(current) > 0 ? current : undefined"
    :coin-of="priceOf"
    :note-of="(unit, isWide) => (isWide && unit.stats ? t('buy.stats', unit.stats) : statsOf(unit))"
    @add="change($event, 1)"
  />
  <CountKeys
    v-if="current"
    :unit="current"
    :count="countOf(current)"
    @change="change(current, $event)"
  >
    <slot />
  </CountKeys>
</template>

<style scoped>
/* Its height does not depend on the dock, so that no counter moves when an objection appears. */
.units {
  min-height: min(100cqh - var(--beside-pad), 30rem);
}
</style>
