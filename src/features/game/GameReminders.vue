<script setup lang="ts">
import { HardDriveDownload, RefreshCw } from '@lucide/vue'
import { wantsBackup } from '@/app/backups'
import { t } from '@/app/i18n'
import { useInstallation } from '@/app/installation'
import { useOverlays } from '@/app/overlays'
import ListRow from '@/ui/ListRow.vue'

const installation = useInstallation()
const overlays = useOverlays()
</script>

<template>
  <div v-if="wantsBackup() || installation.applyUpdate" class="card rows screen-only">
    <ListRow
      v-if="wantsBackup()"
      :icon="HardDriveDownload"
      :title="t('backup.reminder')"
      :detail="t('backup.reminderDetail')"
      @click="overlays.openSheet('backup')"
    />
    <ListRow
      v-if="installation.applyUpdate"
      :icon="RefreshCw"
      :title="t('game.update')"
      :detail="t('game.updateDetail')"
      @click="installation.applyUpdate"
    />
  </div>
</template>
