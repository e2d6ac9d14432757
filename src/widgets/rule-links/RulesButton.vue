<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import type { RuleId } from '@/core/model/vocabulary'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'

defineProps<{ rule?: RuleId }>()
const sheets = useSheets()
</script>

<template>
  <IconButton :icon="BookOpen" :label="t('app.rules')" @click="sheets.openRules(rule)" />
</template>
