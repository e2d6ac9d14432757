<script setup lang="ts">
import { EllipsisVertical } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import type { Copy } from '@/storage/copy'
import IconButton from '@/ui/IconButton.vue'

defineProps<{ copy: Copy }>()
const overlays = useOverlays()
</script>

<template>
  <IconButton
    class="options"
    :icon="EllipsisVertical"
    :label="t('home.options', { name: copy.name })"
    @click="overlays.openSheet('game', { game: copy.copyId })"
  />
</template>

<style scoped>
.options {
  margin-right: -12px;
}
</style>
