<script setup lang="ts">
import { EllipsisVertical } from '@lucide/vue'
import type { Playthrough } from '@/storage/playthrough'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'

defineProps<{ playthrough: Playthrough }>()
const sheets = useSheets()
</script>

<template>
  <IconButton
    class="options"
    :icon="EllipsisVertical"
    :label="t('home.options', { name: playthrough.name })"
    @click="sheets.openSheet('game', { game: playthrough.copyId })"
  />
</template>

<style scoped>
.options {
  margin-right: -12px;
}
</style>
