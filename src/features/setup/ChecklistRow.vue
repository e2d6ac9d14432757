<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import ListRow from '@/ui/ListRow.vue'

const overlays = useOverlays()
</script>

<template>
  <ListRow
    :icon="ListChecks"
    :title="t('checklist.title')"
    :detail="t('checklist.detail')"
    @click="overlays.openSheet('checklist')"
  />
</template>
