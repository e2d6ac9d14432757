<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import type { RuleId } from '@/core/model/vocabulary'
import IconButton from './IconButton.vue'

defineProps<{ rule?: RuleId }>()
const overlays = useOverlays()
</script>

<template>
  <IconButton :icon="BookOpen" :label="t('app.rules')" @click="overlays.openRules(rule)" />
</template>
