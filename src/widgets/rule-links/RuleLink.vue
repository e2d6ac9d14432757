<script setup lang="ts">
import type { RuleId } from '@/core/model/vocabulary'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'

defineProps<{ rule: RuleId }>()
const sheets = useSheets()
</script>

<template>
  <button
    type="button"
    class="link rule-link"
    :aria-label="t('common.ruleAbout', { title: t(`cards.${rule}.title`) })"
    @click="sheets.openRules(rule)"
  >
    {{ t('common.rule') }}
  </button>
</template>

<style scoped>
.rule-link {
  margin: -4px -6px -4px -8px;
  font-size: 1rem;
}
</style>
