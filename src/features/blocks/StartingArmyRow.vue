<script setup lang="ts">
import { Calculator } from '@lucide/vue'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'

const sheets = useSheets()
</script>

<template>
  <ListRow
    :icon="Calculator"
    :title="t('army.title')"
    :detail="t('army.detail')"
    @click="sheets.openSheet('army')"
  />
</template>
