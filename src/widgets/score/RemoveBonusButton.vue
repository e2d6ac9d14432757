<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Id } from '@/core/model/values'
import { useGameActions } from '@/stores/game-actions'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'

defineProps<{ bonus: Id; title: string }>()
const actions = useGameActions()
</script>

<template>
  <IconButton
    class="remove"
    :icon="X"
    :label="t('score.remove', { title })"
    @click="actions.recordTap({ kind: 'remove-bonus', bonus })"
  />
</template>

<style scoped>
.remove {
  margin-block: -7px;
  color: var(--muted);
}
</style>
