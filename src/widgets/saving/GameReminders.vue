<script setup lang="ts">
import { HardDriveDownload, RefreshCw } from '@lucide/vue'
import { wantsBackup } from '@/stores/backups'
import { useInstallation } from '@/stores/installation'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'

const installation = useInstallation()
const sheets = useSheets()
</script>

<template>
  <div v-if="wantsBackup() || installation.applyUpdate" class="card rows screen-only">
    <ListRow
      v-if="wantsBackup()"
      :icon="HardDriveDownload"
      :title="t('backup.reminder')"
      :detail="t('backup.reminderDetail')"
      @click="sheets.openSheet('backup')"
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
