<script setup lang="ts">
import { computed } from 'vue'
import { isConvoyImmune } from '@/core/economy/convoys'
import { incomeOf } from '@/core/economy/income'
import type { Objective } from '@/core/model/board'
import { sum } from '@/core/model/lists'
import type { Player, State } from '@/core/model/state'
import { hasLostCapital } from '@/core/powers/capitals'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import StepperRow from '@/ui/fields/StepperRow.vue'
import BondsRow from './BondsRow.vue'
import { lossByDice, zoneLossesIn, type TakingsForm, type ZoneForm } from './convoy-form'
import ConvoyZones from './ConvoyZones.vue'
import IncomeSum from './IncomeSum.vue'

/** What one economy collects. `mostBonds` is what is left for it of its power's war bonds. */
const props = defineProps<{ economy: Player; table: State; mostBonds?: number }>()
defineEmits<{ answer: [objective: Objective, answer: boolean] }>()
const form = defineModel<TakingsForm>({ required: true })
const { names } = useGame()

const income = computed(() => incomeOf(props.table, props.economy))
const zoneLosses = computed(() => zoneLossesIn(props.table, props.economy.id, form.value))
const fromDice = computed(() => lossByDice(props.table, props.economy.id, form.value))

const convoyDetail = computed(() => {
  if (isConvoyImmune(props.table.rules, props.economy.id))
    return t('convoys.immune', { player: names.value.player(props.economy.id) })
  const hasDice = form.value.zones?.some(({ dice }) => dice.length > 0)
  return hasDice ? t('convoys.total', { amount: fromDice.value }) : t('collect.convoyDetail')
})

/** What says nothing is left out, so that a control that is put back leaves no draft. */
function change(changes: TakingsForm): void {
  const { zones, convoyLoss, bonds } = { ...form.value, ...changes }
  form.value = {
    ...(zones?.length && { zones }),
    ...(convoyLoss !== undefined && convoyLoss !== fromDice.value && { convoyLoss }),
    ...(bonds && { bonds }),
  }
}

/** A total that was set by hand stands until the dice change. */
function setZones(zones: ZoneForm[]): void {
  const diceIn = (forms: ZoneForm[] = []): number => sum(forms, ({ dice }) => dice.length)
  change(diceIn(zones) === diceIn(form.value.zones) ? { zones } : { zones, convoyLoss: undefined })
}
</script>

<template>
  <IncomeSum
    :income="income"
    :player="economy"
    :table="table"
    @answer="(objective, answer) => $emit('answer', objective, answer)"
  >
    <template v-if="!hasLostCapital(table, economy)">
      <BondsRow
        v-if="mostBonds !== undefined"
        :model-value="form.bonds ?? 0"
        :most="mostBonds"
        :is-shared="!!(economy.partOf ?? economy.powerName)"
        @update:model-value="change({ bonds: $event })"
      />
      <li v-if="table.rules.convoys">
        <StepperRow
          :model-value="Math.min(form.convoyLoss ?? fromDice, income.total)"
          :title="t('reasons.convoy')"
          :detail="convoyDetail"
          :max="income.total"
          @update:model-value="change({ convoyLoss: $event })"
        />
      </li>
      <ConvoyZones
        v-if="zoneLosses.length > 0"
        :losses="zoneLosses"
        :model-value="form.zones ?? []"
        @update:model-value="setZones"
      />
    </template>
  </IncomeSum>
</template>
