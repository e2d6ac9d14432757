<script setup lang="ts">
import { computed } from 'vue'
import { settingsOf, withChanges } from '@/core/house-rules/settings'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { t } from '@/text/i18n'
import StepperRow from '@/ui/fields/StepperRow.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import OwnerChoice from '@/widgets/places/OwnerChoice.vue'

const SWITCHES = ['objectives', 'levy', 'research'] as const

const setup = defineModel<Setup>('setup', { required: true })
const rules = defineModel<Ruleset>('rules', { required: true })

const start = computed({
  get: () => setup.value.start ?? { round: 1, player: setup.value.players[0]?.id ?? '' },
  set: (chosen) => (setup.value = { ...setup.value, start: chosen }),
})
const underWay = computed(() => setup.value.start !== undefined)

function setUnderWay(on: boolean): void {
  setup.value = { ...setup.value, start: on ? start.value : undefined }
}

/** The house rules that most tables decide on, where this game has them. */
const switches = computed(() =>
  SWITCHES.flatMap((id) => {
    const isOn = findById(settingsOf(rules.value, setup.value), id)?.read(rules.value)
    return isOn === undefined ? [] : { id, isOn: !!isOn }
  }),
)

function switchRule(setting: string, value: boolean): void {
  rules.value = withChanges(rules.value, setup.value, [{ setting, value }]).rules
}
</script>

<template>
  <h2 class="heading">{{ t('setup.options') }}</h2>
  <div class="card rows">
    <SwitchRow
      v-for="{ id, isOn } in switches"
      :key="id"
      :model-value="isOn"
      :title="t(`house.labels.${id}`)"
      :detail="t(`setup.${id}Detail`)"
      @update:model-value="switchRule(id, $event)"
    />
    <SwitchRow
      :model-value="underWay"
      :title="t('setup.underWay')"
      :detail="t('setup.underWayDetail')"
      @update:model-value="setUnderWay"
    />
    <StepperRow
      v-if="underWay"
      :model-value="start.round"
      :title="t('numbers.round-round')"
      :min="1"
      :max="LIMITS.round"
      @update:model-value="start = { ...start, round: $event }"
    />
  </div>
  <OwnerChoice
    v-if="underWay"
    :model-value="start.player"
    :label="t('byHand.whoseGo')"
    :table="setup"
    players-only
    @update:model-value="start = { ...start, player: $event ?? start.player }"
  />
</template>
