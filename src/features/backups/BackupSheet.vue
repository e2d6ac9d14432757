<script setup lang="ts">
import { backUpGame } from '@/app/backups'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import type { Delivery } from '@/app/share'
import type { Copy } from '@/storage/copy'
import RouteSheet from '@/ui/RouteSheet.vue'
import DeliveryButtons from './DeliveryButtons.vue'

const props = defineProps<{ copy: Copy }>()
const overlays = useOverlays()

async function send(delivery: Delivery): Promise<void> {
  await backUpGame(props.copy.copyId, props.copy.name, delivery)
  if (overlays.sheet === 'backup') await overlays.closeSheet()
}
</script>

<template>
  <RouteSheet :title="t('backup.game')" :subtitle="copy.name">
    <p>{{ t('backup.gameText') }}</p>
    <template #dock><DeliveryButtons @send="send" /></template>
  </RouteSheet>
</template>
