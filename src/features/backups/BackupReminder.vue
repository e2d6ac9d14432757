<script setup lang="ts">
import { HardDriveDownload } from '@lucide/vue'
import { wantsBackup } from '@/app/backups'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import ListRow from '@/ui/ListRow.vue'

const overlays = useOverlays()
</script>

<template>
  <div v-if="wantsBackup()" class="card rows screen-only">
    <ListRow
      :icon="HardDriveDownload"
      :title="t('backup.reminder')"
      :detail="t('backup.reminderDetail')"
      @click="overlays.openSheet('backup')"
    />
  </div>
</template>
