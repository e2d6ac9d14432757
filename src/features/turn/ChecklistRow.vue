<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'

const sheets = useSheets()
</script>

<template>
  <ListRow
    :icon="ListChecks"
    :title="t('checklist.title')"
    :detail="t('checklist.detail')"
    @click="sheets.openSheet('checklist')"
  />
</template>
