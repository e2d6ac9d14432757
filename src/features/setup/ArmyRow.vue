<script setup lang="ts">
import { Calculator } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import ListRow from '@/ui/ListRow.vue'

const overlays = useOverlays()
</script>

<template>
  <ListRow
    :icon="Calculator"
    :title="t('army.title')"
    :detail="t('army.detail')"
    @click="overlays.openSheet('army')"
  />
</template>
