<script setup lang="ts">
import { X } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useSession } from '@/app/session'
import type { Id } from '@/core/model/values'
import IconButton from '@/ui/IconButton.vue'

defineProps<{ bonus: Id; title: string }>()
const session = useSession()
</script>

<template>
  <IconButton
    class="remove"
    :icon="X"
    :label="t('score.remove', { title })"
    @click="session.recordTap({ kind: 'remove-bonus', bonus })"
  />
</template>

<style scoped>
.remove {
  margin-block: -7px;
  color: var(--muted);
}
</style>
