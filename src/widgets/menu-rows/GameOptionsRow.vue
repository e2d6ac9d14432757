<script setup lang="ts">
import { EllipsisVertical } from '@lucide/vue'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'

const sheets = useSheets()
</script>

<template>
  <ListRow
    :icon="EllipsisVertical"
    :title="t('table.options')"
    :detail="t('table.optionsDetail')"
    @click="sheets.openSheet('game')"
  />
</template>
