<script setup lang="ts">
import { LIMITS } from '@/core/model/limits'
import { groupBy } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { withoutLast, type OrderItem } from '@/core/production/order'
import { usePainted } from '@/platform/paint'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import { unitText } from '@/text/sentences/units'
import StepperRow from '@/ui/fields/StepperRow.vue'

const IN_VIEW = 8

const isPainted = usePainted()
defineProps<{ rules: Ruleset }>()
const order = defineModel<OrderItem[]>({ required: true })

function countOf(unit: Id): number {
  return order.value.filter((item) => item.unit === unit).length
}

function setCount(unit: Id, count: number): void {
  order.value =
    count > countOf(unit)
      ? [...order.value, { unit, lot: 'single' }]
      : withoutLast(order.value, unit)
}
</script>

<template>
  <div
    v-for="units in groupBy(
      (rules.production?.units ?? []).slice(0, isPainted ? undefined : IN_VIEW),
      ({ domain }) => domain,
    )"
    :key="units[0].domain"
    class="card rows"
  >
    <StepperRow
      v-for="{ id, cost, stats } in units"
      :key="id"
      :model-value="countOf(id)"
      :title="unitText(id)"
      :detail="dotted(moneyText(rules, cost), stats && t('buy.stats', stats))"
      :max="countOf(id) + LIMITS.orderItems - order.length"
      @update:model-value="setCount(id, $event)"
    />
  </div>
</template>

<style scoped>
.rows > * {
  padding-block: 3px;
}
</style>
