<script setup lang="ts">
import { Minus } from '@lucide/vue'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { groupBy } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { itemCost, LOTS, withoutLast, type OrderItem } from '@/core/production/order'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { unitText } from '@/text/sentences/units'
import IconButton from '@/ui/buttons/IconButton.vue'

const props = defineProps<{ rules: Ruleset }>()
const order = defineModel<OrderItem[]>({ required: true })

const domains = computed(() => groupBy(props.rules.production?.units ?? [], (unit) => unit.domain))

function chosenText(unit: Id): string {
  return [...LOTS]
    .reverse()
    .flatMap((lot) => {
      const count = order.value.filter((item) => item.unit === unit && item.lot === lot).length
      return count > 0 ? t(`buy.count-${lot}`, { count }) : []
    })
    .join(' + ')
}
</script>

<template>
  <template v-for="units in domains" :key="units[0].domain">
    <h3 class="heading">{{ t(`domains.${units[0].domain}`) }}</h3>
    <ul class="card rows">
      <li v-for="{ id } in units" :key="id" class="row">
        <span class="grow">
          <span class="strong">{{ unitText(id) }}</span>
          <span v-if="chosenText(id)" class="small strong accent">{{ chosenText(id) }}</span>
        </span>
        <IconButton
          v-if="chosenText(id)"
          :icon="Minus"
          :label="t('buy.takeBack', { unit: unitText(id) })"
          @click="order = withoutLast(order, id)"
        />
        <button
          v-for="lot in LOTS"
          :key="lot"
          type="button"
          class="add"
          :disabled="order.length >= LIMITS.orderItems"
          @click="order = [...order, { unit: id, lot }]"
        >
          <span class="unseen">{{ `${unitText(id)}: ` }}</span>
          <span class="strong">{{ t(`buy.lot-${lot}`) }}</span>
          <span class="small">{{ moneyText(rules, itemCost(rules, { unit: id, lot })) }}</span>
        </button>
      </li>
    </ul>
  </template>
</template>

<style scoped>
.heading:first-child {
  margin-top: 0;
}

.card {
  padding-right: 6px;
}

.row {
  flex-wrap: wrap;
  justify-content: end;
  gap: 4px;
  padding-block: 4px;
}

.grow {
  flex-basis: 4.5rem;
}

.grow > .strong:first-child {
  font-size: 0.9375rem;
}

.add {
  display: grid;
  flex: none;
  place-content: center;
  width: 3.75rem;
  min-height: var(--target);
  border-radius: 10px;
  background: var(--wash);
  font-size: 0.8125rem;
  line-height: 1.15;
}

.add .small {
  font-size: 0.75rem;
}

.add:active {
  background: var(--line);
}
</style>
