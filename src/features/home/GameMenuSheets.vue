<script setup lang="ts">
import { h } from 'vue'
import type { Playthrough } from '@/storage/playthrough'
import type { MENU_SHEET_NAMES } from '@/stores/sheet-names'
import { SheetHost, type SheetList } from '@/widgets/sheets/sheet-host'
import BackupSheet from './BackupSheet.vue'
import DeleteGameSheet from './DeleteGameSheet.vue'
import GameMenuSheet from './GameMenuSheet.vue'
import RenameGameSheet from './RenameGameSheet.vue'

const props = defineProps<{ playthrough: Playthrough }>()

const list: SheetList<typeof MENU_SHEET_NAMES> = {
  game: () => h(GameMenuSheet, { ...props }),
  'rename-game': () => h(RenameGameSheet, { ...props }),
  backup: () => h(BackupSheet, { ...props }),
  'delete-game': () => h(DeleteGameSheet, { ...props }),
}
</script>

<template>
  <SheetHost :list="list" />
</template>
