<script setup lang="ts">
import { computed } from 'vue'
import { conflictsIn } from '@/core/house-rules/conflicts'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { rulesetText } from '@/text/sentences/rulesets'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import HouseRulesEditor from './HouseRulesEditor.vue'

const props = defineProps<{ setup: Setup }>()
const rules = defineModel<Ruleset>({ required: true })
const sheets = useSheets()
const conflicts = computed(() => conflictsIn(rules.value, props.setup))
</script>

<template>
  <AppSheet
    :title="t('house.title')"
    :subtitle="rulesetText(rules.id)"
    rule="house-rules"
    tall
    @submit="sheets.finishSheet"
  >
    <HouseRulesEditor v-model="rules" :table="setup" :conflicts="conflicts" />
    <template #dock>
      <button class="button primary">{{ t('common.done') }}</button>
    </template>
  </AppSheet>
</template>
