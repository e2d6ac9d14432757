<script setup lang="ts">
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import type { RuleId } from '@/core/model/vocabulary'

defineProps<{ rule: RuleId }>()
const overlays = useOverlays()
</script>

<template>
  <button
    type="button"
    class="link rule-link"
    :aria-label="t('common.ruleAbout', { title: t(`cards.${rule}.title`) })"
    @click="overlays.openRules(rule)"
  >
    {{ t('common.rule') }}
  </button>
</template>

<style scoped>
.rule-link {
  margin: -4px -6px -4px -8px;
  font-size: 0.8125rem;
}
</style>
