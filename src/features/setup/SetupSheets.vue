<script setup lang="ts">
import { computed } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { SETUP_SCOPE, type GameDraft } from '@/stores/setup-draft'
import type { SETUP_SHEET_NAMES } from '@/stores/sheet-names'
import { sheet, SheetHost, type SheetList } from '@/widgets/sheets/sheet-host'
import ChecklistSheet from './ChecklistSheet.vue'
import PowerSheet from './PowerSheet.vue'
import SetupPlaceSheet from './SetupPlaceSheet.vue'
import SetupRulesSheet from './SetupRulesSheet.vue'
import StartingArmySheet from './StartingArmySheet.vue'

const props = defineProps<{ draft: GameDraft }>()
const emit = defineEmits<{ change: [part: Partial<GameDraft>] }>()

const changeSetup = (setup: Setup): void => emit('change', { setup })
const changeRules = (rules: Ruleset): void => emit('change', { rules })

const list = computed((): SheetList<typeof SETUP_SHEET_NAMES> => {
  const { rules, setup } = props.draft
  return {
    'setup-place': () =>
      sheet(SetupPlaceSheet, { rules, modelValue: setup, 'onUpdate:modelValue': changeSetup }),
    power: () =>
      sheet(PowerSheet, { rules, modelValue: setup, 'onUpdate:modelValue': changeSetup }),
    'house-rules': () =>
      sheet(SetupRulesSheet, { setup, modelValue: rules, 'onUpdate:modelValue': changeRules }),
    checklist: () => sheet(ChecklistSheet, { scope: SETUP_SCOPE, rules, setup }),
    army: () => sheet(StartingArmySheet, { scope: SETUP_SCOPE, rules }),
  }
})
</script>

<template>
  <SheetHost :list="list" />
</template>
