<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { colourOfSide, sidesOf } from '@/core/model/state'
import { listedCostOf, sidesOverLimit } from '@/core/queries/over-limit'
import { drawMargin } from '@/core/unit-points/verdict'
import { TypedNumberSchema, useForm } from '@/stores/forms'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import NumberField from '@/ui/fields/NumberField.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import LimitMeter from './LimitMeter.vue'

const { scope, state, names } = useGame()
const draftKey = 'limit'
const limit = useForm(scope, draftKey, v.object({ limit: TypedNumberSchema }), () => ({
  limit: state.value.rules.unitPoints?.pointLimit ?? null,
})).field('limit')
const hint = computed(() => {
  const rules = state.value.rules.unitPoints
  if (!rules || !limit.value) return undefined
  return t('verdict.margin', { margin: drawMargin({ ...rules, pointLimit: limit.value }) })
})
const lists = computed(() =>
  sidesOf(state.value)
    .map((side) => ({ side, total: listedCostOf(state.value, side) }))
    .filter(({ total }) => total > 0),
)
</script>

<template>
  <ActionSheet
    :title="t('calculator.limit')"
    :subtitle="t('calculator.limitHint')"
    rule="point-limit"
    has-fields
    :action="limit ? { kind: 'agree-limit', limit } : null"
    :label="t(state.limitAgreed ? 'limit.commit' : 'limit.confirm')"
    :draft-key="draftKey"
  >
    <NumberField
      v-model="limit"
      :label="t('calculator.limit')"
      :hint="hint"
      :min="1"
      :max="LIMITS.score"
    />
    <ul v-if="lists.length > 0 && limit" class="card rows">
      <li
        v-for="{ side, total } in lists"
        :key="side"
        class="side"
        :data-colour="colourOfSide(state, side)"
      >
        <span class="row-title">{{ names.side(side).side }}</span>
        <LimitMeter :total="total" :limit="limit" />
      </li>
    </ul>
    <p v-if="sidesOverLimit(state).length > 0" class="small">{{ t('limit.howToSettle') }}</p>
  </ActionSheet>
</template>

<style scoped>
.side {
  padding-block: 8px;
}
</style>
