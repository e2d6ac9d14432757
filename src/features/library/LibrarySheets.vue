<script setup lang="ts">
import { useOverlays } from '@/app/overlays'
import type { Copy } from '@/storage/copy'
import BackupSheet from '../backups/BackupSheet.vue'
import DeleteSheet from './DeleteSheet.vue'
import GameMenuSheet from './GameMenuSheet.vue'
import RenameGameSheet from './RenameGameSheet.vue'

defineProps<{ copy: Copy }>()
const overlays = useOverlays()
</script>

<template>
  <GameMenuSheet v-if="overlays.sheet === 'game'" :copy="copy" />
  <RenameGameSheet v-else-if="overlays.sheet === 'rename-game'" :copy="copy" />
  <BackupSheet v-else-if="overlays.sheet === 'backup'" :copy="copy" />
  <DeleteSheet v-else-if="overlays.sheet === 'delete-game'" :copy="copy" />
</template>
