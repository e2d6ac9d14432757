<script setup lang="ts">
import type { Playthrough } from '@/storage/playthrough'
import { lazySheet } from '@/stores/lazy-loading'
import type { MENU_SHEET_NAMES } from '@/stores/sheet-names'
import { sheet, SheetHost, type SheetList } from '@/widgets/sheets/sheet-host'
import BackupSheet from './BackupSheet.vue'
import DeleteGameSheet from './DeleteGameSheet.vue'
import GameMenuSheet from './GameMenuSheet.vue'
import RenameGameSheet from './RenameGameSheet.vue'

const MergeSheet = lazySheet(() => import('./MergeSheet.vue'))

const props = defineProps<{ playthrough: Playthrough }>()

const list: SheetList<typeof MENU_SHEET_NAMES> = {
  game: () => sheet(GameMenuSheet, { ...props }),
  'rename-game': () => sheet(RenameGameSheet, { ...props }),
  merge: () => sheet(MergeSheet, { ...props }),
  backup: () => sheet(BackupSheet, { ...props }),
  'delete-game': () => sheet(DeleteGameSheet, { ...props }),
}
</script>

<template>
  <SheetHost :list="list" />
</template>
