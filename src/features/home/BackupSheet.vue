<script setup lang="ts">
import type { Playthrough } from '@/storage/playthrough'
import { backUpGame } from '@/stores/backups'
import type { Delivery } from '@/stores/send-file'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import DeliveryButtons from '@/widgets/saving/DeliveryButtons.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const props = defineProps<{ playthrough: Playthrough }>()
const sheets = useSheets()

async function send(delivery: Delivery): Promise<void> {
  await backUpGame(props.playthrough.copyId, props.playthrough.name, delivery)
  if (sheets.isOpen('backup')) await sheets.closeSheet()
}
</script>

<template>
  <AppSheet :title="t('backup.game')" :subtitle="playthrough.name">
    <p>{{ t('backup.gameText') }}</p>
    <template #dock><DeliveryButtons @send="send" /></template>
  </AppSheet>
</template>
