<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { conflictsIn } from '@/core/house-rules/conflicts'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import RouteSheet from '@/ui/RouteSheet.vue'
import HouseRulesEditor from './HouseRulesEditor.vue'

const props = defineProps<{ setup: Setup }>()
const rules = defineModel<Ruleset>({ required: true })
const overlays = useOverlays()
const conflicts = computed(() => conflictsIn(rules.value, props.setup))
</script>

<template>
  <RouteSheet
    :title="t('house.title')"
    :subtitle="t(`rulesets.${rules.id}`)"
    rule="house-rules"
    tall
    @submit="overlays.finishSheet"
  >
    <HouseRulesEditor v-model="rules" :table="setup" :conflicts="conflicts" />
    <template #dock>
      <button class="button primary">{{ t('common.done') }}</button>
    </template>
  </RouteSheet>
</template>
