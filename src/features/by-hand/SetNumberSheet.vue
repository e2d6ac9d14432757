<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { numberText } from '@/app/words/amounts'
import { numberLabel } from '@/app/words/numbers'
import { bookNumber, type NumberTarget } from '@/core/actions/set-number'
import { lastRound } from '@/core/endings/endings'
import NoteField from '@/ui/NoteField.vue'
import NumberField from '@/ui/NumberField.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ target: NumberTarget }>()
const { state } = useGame()
const edited = useEdited('set-number')

const number = computed(() => bookNumber(state.value, props.target))
const value = ref(
  edited?.value ??
    (number.value && number.value.value >= number.value.min ? number.value.value : null),
)
const hint = computed(() => {
  const last = lastRound(state.value.rules)
  if (props.target.number === 'round' && last) return t('byHand.endsAfter', { last })
  return props.target.number === 'victory-cities' ? t('byHand.noTarget') : undefined
})
const note = ref(edited?.note)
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
