<script setup lang="ts">
import { computed } from 'vue'
import { withChanges } from '@/core/house-rules/settings'
import { LIMITS } from '@/core/model/limits'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { t } from '@/text/i18n'
import StepperRow from '@/ui/fields/StepperRow.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import OwnerChoice from '@/widgets/places/OwnerChoice.vue'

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

function switchRule(setting: string, value: boolean): void {
  rules.value = withChanges(rules.value, setup.value, [{ setting, value }]).rules
}
</script>

<template>
  <h2 class="heading">{{ t('setup.options') }}</h2>
  <div class="card rows">
    <SwitchRow
      :model-value="!!rules.objectives"
      :title="t('cards.objectives.title')"
      :detail="t('setup.objectivesDetail')"
      @update:model-value="switchRule('objectives', $event)"
    />
    <SwitchRow
      :model-value="!!rules.production?.levies"
      :title="t('setup.levy')"
      :detail="t('setup.levyDetail')"
      @update:model-value="switchRule('levy', $event)"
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
