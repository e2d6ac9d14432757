<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { BATTLE_SIDES, type BattleSide } from '@/core/model/vocabulary'
import { ROLES, type Theatre } from '@/core/odds/battle'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import OrderEditor from '@/ui/fields/OrderEditor.vue'
import StepperRow from '@/ui/fields/StepperRow.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import {
  fightersOf,
  landUnitsIn,
  orderOf,
  shipsOffshore,
  type BattleForm,
  type Cast,
} from './battle-form'

const props = defineProps<{ units: readonly UnitType[]; at: Theatre; cast: Cast }>()
const form = defineModel<BattleForm>({ required: true })

const landUnits = computed(() => landUnitsIn(props.units, form.value))
const orders = computed(() =>
  BATTLE_SIDES.toReversed()
    .map((side) => {
      const present = fightersOf(props.units, props.at, form.value, side).map(({ unit }) => unit)
      return { side, present, movable: present.filter((unit) => unit !== ROLES.transport) }
    })
    .filter(({ movable }) => movable.length > 1),
)

function orderText(side: BattleSide, present: readonly Id[]): string {
  const takesTwo = props.units.some(
    ({ id, stats }) => present.includes(id) && (stats?.hitPoints ?? 1) > 1,
  )
  const keeps = side === 'attacker' && props.at === 'land' && form.value.keepLandUnit
  return [
    ...(takesTwo ? [t('odds.firstHits')] : []),
    ...present.map(unitText),
    ...(keeps && landUnits.value > 0 ? [t('odds.lastLandUnit')] : []),
  ].join(', ')
}

/** The types that are not in this battle keep their places. */
function reorder(side: BattleSide, moved: Id[]): void {
  const next = [...moved]
  const order = orderOf(props.units, props.at, form.value, side).map((unit) =>
    moved.includes(unit) ? (next.shift() ?? unit) : unit,
  )
  form.value = { ...form.value, order: { ...form.value.order, [side]: order } }
}
</script>

<template>
  <FoldedCard
    v-for="{ side, present, movable } in orders"
    :key="side"
    :title="t('odds.order', { side: cast[side].name })"
    :detail="orderText(side, present)"
  >
    <OrderEditor
      :model-value="movable"
      :text="unitText"
      @update:model-value="reorder(side, $event)"
    />
  </FoldedCard>
  <div class="card rows">
    <StepperRow
      v-if="shipsOffshore(units, at, form).length > 0"
      :model-value="Math.min(form.landed ?? landUnits, landUnits)"
      :title="t('odds.landed')"
      :detail="t('odds.landedDetail')"
      :max="landUnits"
      @update:model-value="form = { ...form, landed: $event < landUnits ? $event : undefined }"
    />
    <SwitchRow
      v-if="at === 'land'"
      :model-value="form.keepLandUnit"
      :title="t('odds.keep')"
      :detail="t('odds.keepDetail')"
      @update:model-value="form = { ...form, keepLandUnit: $event }"
    />
    <StepperRow
      :model-value="form.rounds"
      :title="t('odds.rounds')"
      :detail="t('odds.roundsDetail', { count: form.rounds })"
      :max="LIMITS.count"
      @update:model-value="form = { ...form, rounds: $event }"
    />
  </div>
</template>
