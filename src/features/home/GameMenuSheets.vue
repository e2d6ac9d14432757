<script setup lang="ts">
import type { Playthrough } from '@/storage/playthrough'
import { useSheets } from '@/stores/sheets'
import BackupSheet from './BackupSheet.vue'
import DeleteGameSheet from './DeleteGameSheet.vue'
import GameMenuSheet from './GameMenuSheet.vue'
import RenameGameSheet from './RenameGameSheet.vue'

defineProps<{ playthrough: Playthrough }>()
const sheets = useSheets()
</script>

<template>
  <GameMenuSheet v-if="sheets.sheet === 'game'" :playthrough="playthrough" />
  <RenameGameSheet v-else-if="sheets.sheet === 'rename-game'" :playthrough="playthrough" />
  <BackupSheet v-else-if="sheets.sheet === 'backup'" :playthrough="playthrough" />
  <DeleteGameSheet v-else-if="sheets.sheet === 'delete-game'" :playthrough="playthrough" />
</template>
