<script setup lang="ts">
import { useOverlays } from '@/app/overlays'
import type { Copy } from '@/storage/copy'
import DeleteSheet from './DeleteSheet.vue'
import GameMenuSheet from './GameMenuSheet.vue'
import RenameGameSheet from './RenameGameSheet.vue'

defineProps<{ copy: Copy }>()
const overlays = useOverlays()
</script>

<template>
  <GameMenuSheet v-if="overlays.sheet === 'game'" :copy="copy" />
  <RenameGameSheet v-else-if="overlays.sheet === 'rename-game'" :copy="copy" />
  <DeleteSheet v-else-if="overlays.sheet === 'delete-game'" :copy="copy" />
</template>
