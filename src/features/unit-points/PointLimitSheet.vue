<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { drawMargin } from '@/core/unit-points/verdict'
import { TypedNumberSchema, useForm } from '@/stores/forms'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import NumberField from '@/ui/fields/NumberField.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'

const { scope, state } = useGame()
const draftKey = 'limit'
const limit = useForm(scope, draftKey, v.object({ limit: TypedNumberSchema }), () => ({
  limit: state.value.rules.unitPoints?.pointLimit ?? null,
})).field('limit')
const hint = computed(() => {
  const rules = state.value.rules.unitPoints
  if (!rules || !limit.value) return undefined
  return t('setup.budgetHint', {
    margin: numberText(drawMargin({ ...rules, pointLimit: limit.value })),
  })
})
</script>

<template>
  <ActionSheet
    :title="t('calculator.limit')"
    :subtitle="t('calculator.limitHint')"
    rule="point-limit"
    has-fields
    :action="limit ? { kind: 'agree-limit', limit } : null"
    :label="t('limit.confirm')"
    :draft-key="draftKey"
  >
    <NumberField
      v-model="limit"
      :label="t('calculator.limit')"
      :hint="hint"
      :min="1"
      :max="LIMITS.score"
    />
  </ActionSheet>
</template>
