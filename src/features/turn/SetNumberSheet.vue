<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { bookNumber, type NumberTarget } from '@/core/actions/set-number'
import { lastRound } from '@/core/endings/endings'
import { NoteSchema } from '@/core/model/values'
import { TypedNumberSchema, useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import { numberLabel } from '@/text/sentences/number-labels'
import NumberField from '@/ui/fields/NumberField.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import NoteField from '@/widgets/actions/NoteField.vue'

const props = defineProps<{ target: NumberTarget }>()
const { scope, state } = useGame()
const edited = useEdited('set-number')

const number = computed(() => bookNumber(state.value, props.target))
const draftKey = `set-${Object.values(props.target).join('-')}`
const FormSchema = v.object({ value: TypedNumberSchema, note: NoteSchema })
const { field } = useForm(scope, draftKey, FormSchema, () => ({
  value:
    edited?.value ??
    (number.value && number.value.value >= number.value.min ? number.value.value : null),
  note: edited?.note,
}))
const [value, note] = [field('value'), field('note')]
const hint = computed(() => {
  const last = lastRound(state.value.rules)
  if (props.target.number === 'round' && last) return t('byHand.endsAfter', { last })
  return props.target.number === 'victory-cities' ? t('byHand.noTarget') : undefined
})
</script>

<template>
  <ActionSheet
    v-if="number"
    :title="numberLabel(target, state)"
    :subtitle="t('byHand.now', { value: numberText(number.value) })"
    rule="by-hand"
    has-fields
    :action="value === null ? null : { kind: 'set-number', target, value, note }"
    :label="t('byHand.commit')"
    :draft-key="draftKey"
  >
    <NumberField
      v-model="value"
      :label="t('byHand.value')"
      :hint="hint"
      :min="number.min"
      :max="number.max"
    />
    <NoteField v-model="note" />
  </ActionSheet>
</template>
