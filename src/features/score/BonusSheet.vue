<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import type { Action } from '@/core/actions/action'
import { LIMITS } from '@/core/model/limits'
import { sidesOf } from '@/core/model/state'
import { newId } from '@/platform/random'
import { useDraft } from '@/stores/drafts'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import NumberField from '@/ui/fields/NumberField.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import TextField from '@/ui/fields/TextField.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import NameChoice from '@/widgets/score/NameChoice.vue'

/** A phone's number pad has no minus key. */
const SIGNS = ['bonus', 'penalty'] as const

const DRAFT_KEY = 'bonus'
const FormSchema = v.object({
  side: v.string(),
  sign: v.picklist(SIGNS),
  amount: v.nullable(v.number()),
  label: v.nullable(v.string()),
})

const { scope, state, names, toPlay } = useGame()
const edited = useEdited('add-bonus')?.bonus
const id = edited?.id ?? newId()
const { draft: form } = useDraft(
  scope,
  DRAFT_KEY,
  FormSchema,
  (): v.InferOutput<typeof FormSchema> => ({
    side: edited?.side ?? toPlay.value?.side ?? sidesOf(state.value)[0] ?? '',
    sign: edited && edited.points < 0 ? 'penalty' : 'bonus',
    amount: edited ? Math.abs(edited.points) : null,
    label: edited?.label ?? null,
  }),
)

function setAmount(amount: number | null): void {
  form.value = { ...form.value, amount, ...(amount && amount < 0 && { sign: 'penalty' }) }
}

const action = computed((): Action | null => {
  const { side, sign, amount, label } = form.value
  if (!amount) return null
  const points = sign === 'bonus' ? amount : -Math.abs(amount)
  return { kind: 'add-bonus', bonus: { id, side, points, label: label || undefined } }
})
</script>

<template>
  <ActionSheet
    :title="t('score.bonusTitle')"
    :player="state.players.find(({ side }) => side === form.side)"
    rule="bonuses"
    has-fields
    :draft-key="DRAFT_KEY"
    :action="action"
    :label="t(`score.commit-${form.sign}`)"
  >
    <NameChoice
      :model-value="form.side"
      :label="t('score.for')"
      :options="sidesOf(state)"
      :text="(each) => names.side(each).side"
      @update:model-value="form = { ...form, side: $event }"
    />
    <SegmentedChoice
      :model-value="form.sign"
      :label="t('score.sign')"
      :options="SIGNS"
      :text="(each) => t(`score.${each}`)"
      @update:model-value="form = { ...form, sign: $event }"
    />
    <NumberField
      :model-value="form.amount"
      :label="t('verdict.unitPoints')"
      :min="-LIMITS.amount"
      :max="LIMITS.amount"
      hides-sign
      :fault="form.amount === 0 ? t('score.zero') : undefined"
      @update:model-value="setAmount"
    />
    <TextField
      :model-value="form.label"
      :label="t('score.label')"
      optional
      :max-length="LIMITS.nameLength"
      @update:model-value="form = { ...form, label: $event }"
    />
  </ActionSheet>
</template>
