<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import type { Action } from '@/core/actions/action'
import { deliveryValue } from '@/core/economy/income'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { Player } from '@/core/model/state'
import { citiesOf } from '@/core/places/ownership'
import { TypedNumberSchema, useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { currencyText, signedText } from '@/text/sentences/amounts'
import NumberField from '@/ui/fields/NumberField.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import StepperRow from '@/ui/fields/StepperRow.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'

const USES = ['deliver', 'convert'] as const
const FormSchema = v.object({
  use: v.picklist(USES),
  steps: v.number(),
  place: v.optional(v.string()),
  amount: TypedNumberSchema,
})

const props = defineProps<{ actor: Player }>()
const { scope, state, names, money } = useGame()
const edited = useEdited('deliver-resource', 'convert-resource')

const cities = computed(() =>
  citiesOf(state.value, props.actor.side).sort((a, b) => b.value - a.value),
)
const delivered = edited?.kind === 'deliver-resource' ? edited : undefined
const converted = edited?.kind === 'convert-resource' ? edited : undefined
const draftKey = `resource-${state.value.turn.serial}-${props.actor.id}`
const { field } = useForm(scope, draftKey, FormSchema, (): v.InferOutput<typeof FormSchema> => ({
  use: converted ? 'convert' : 'deliver',
  steps: delivered?.steps ?? state.value.rules.blocks?.fullSteps ?? 1,
  place: delivered?.place,
  amount: converted?.amount ?? null,
}))
const [use, steps, place, amount] = [field('use'), field('steps'), field('place'), field('amount')]

const action = computed((): Action | null => {
  const actor = props.actor.id
  if (use.value === 'convert')
    return amount.value ? { kind: 'convert-resource', actor, amount: amount.value } : null
  const city = findById(cities.value, place.value)
  return city ? { kind: 'deliver-resource', actor, place: city.id, steps: steps.value } : null
})
</script>

<template>
  <ActionSheet
    :title="t('resource.title', { player: names.player(actor.id) })"
    :player="actor"
    rule="resources"
    tall
    preview="dock"
    :has-fields="use === 'convert'"
    :action="action"
    :label="t(`resource.commit-${use}`)"
    :draft-key="draftKey"
  >
    <template #bar>
      <SegmentedChoice
        v-model="use"
        :label="t('actions.resource')"
        :options="USES"
        :text="(each) => t(`resource.${each}`)"
      />
    </template>
    <template v-if="use === 'deliver'">
      <div class="card rows">
        <StepperRow
          v-model="steps"
          :title="t('resource.steps')"
          :detail="t('resource.stepsDetail')"
          :min="1"
          :max="LIMITS.count"
        />
      </div>
      <div
        v-if="cities.length > 0"
        class="card rows"
        role="radiogroup"
        :aria-label="t('resource.city')"
      >
        <label v-for="city in cities" :key="city.id" class="row">
          <input v-model="place" type="radio" name="city" :value="city.id" />
          <span class="grow">
            <span class="row-title">{{ names.place(city.id) }}</span>
            <span class="small">{{ t('resource.sum', { steps, value: money(city.value) }) }}</span>
          </span>
          <span class="figure">{{ signedText(deliveryValue(steps, city)) }}</span>
        </label>
      </div>
      <p v-else class="card small">{{ t('resource.noCity') }}</p>
    </template>
    <NumberField
      v-else
      v-model="amount"
      :label="t('resource.amount', { currency: currencyText(state.rules) })"
      :hint="t('resource.amountHint')"
      :min="1"
      :max="LIMITS.amount"
    />
  </ActionSheet>
</template>

<style scoped>
[type='radio'] {
  flex: none;
  width: 22px;
  height: 22px;
  accent-color: var(--accent);
}
</style>
