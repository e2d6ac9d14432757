<script setup lang="ts">
import { computed } from 'vue'
import { lastRound, victoryCityTarget, withLastRound } from '@/core/endings/endings'
import type { Conflict } from '@/core/house-rules/conflicts'
import { hasScenario } from '@/core/house-rules/winning-settings'
import { LIMITS } from '@/core/model/limits'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { isVictoryCity } from '@/core/places/ownership'
import { drawMargin, withPointLimit } from '@/core/unit-points/verdict'
import { numberText, t } from '@/text/i18n'
import { currencyText } from '@/text/sentences/amounts'
import NumberField from '@/ui/fields/NumberField.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import SettingRows from './SettingRows.vue'
import { mostVictoryCities, withCommonTarget } from './setup-edits'

const BUDGET_STEP = 10

const props = defineProps<{ setup: Setup; conflicts: readonly Conflict[] }>()
const rules = defineModel<Ruleset>({ required: true })

const target = computed(() => victoryCityTarget(rules.value))
const atStart = computed(() => mostVictoryCities(rules.value, props.setup))
const onMap = computed(
  () => props.setup.places.filter((place) => isVictoryCity(rules.value, place)).length,
)

function setTarget(cities: number | null): void {
  if (cities !== null) rules.value = withCommonTarget(rules.value, props.setup, cities)
}
</script>

<template>
  <h2 class="unseen">{{ t('setup.terms') }}</h2>
  <div v-if="hasScenario(rules)" class="card rows">
    <SettingRows v-model="rules" :table="setup" group="winning" :conflicts="conflicts" terms-only />
  </div>
  <div v-else class="card rows">
    <NumberField
      :model-value="lastRound(rules) ?? null"
      :label="t('setup.turns')"
      :min="1"
      :max="LIMITS.round"
      :step="1"
      inline
      @update:model-value="$event && (rules = withLastRound(rules, $event))"
    />
    <NumberField
      v-if="rules.unitPoints"
      :model-value="rules.unitPoints.pointLimit"
      :label="t('setup.budget', { currency: currencyText(rules) })"
      :hint="t('setup.budgetHint', { margin: numberText(drawMargin(rules.unitPoints)) })"
      :min="1"
      :max="LIMITS.amount"
      :step="BUDGET_STEP"
      inline
      @update:model-value="$event && (rules = withPointLimit(rules, $event))"
    />
    <div>
      <SwitchRow
        :model-value="target !== undefined"
        :title="t('setup.target')"
        :detail="t('setup.targetDetail')"
        @update:model-value="setTarget($event ? Math.max(onMap, atStart + 1) : 0)"
      />
      <NumberField
        v-if="target"
        :model-value="target"
        :label="t('setup.targetCount')"
        :hint="t('setup.targetHint', { count: onMap })"
        :fault="target <= atStart ? t('setup.targetMet', { count: atStart }) : undefined"
        :min="1"
        :max="LIMITS.count"
        :step="1"
        inline
        @update:model-value="setTarget"
      />
    </div>
  </div>
</template>
