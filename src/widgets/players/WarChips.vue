<script setup lang="ts">
import { Swords } from '@lucide/vue'
import type { Id } from '@/core/model/values'
import { t } from '@/text/i18n'
import type { Names } from '@/text/sentences/names'

defineProps<{ rivals: readonly { id: Id }[]; names: Names; isAtWar: (other: Id) => boolean }>()
defineEmits<{ change: [other: Id, isWar: boolean] }>()
</script>

<template>
  <h3 class="heading">{{ t('collect.wars') }}</h3>
  <div class="chips" role="group" :aria-label="t('collect.wars')">
    <button
      v-for="{ id } in rivals"
      :key="id"
      type="button"
      class="button"
      :aria-pressed="isAtWar(id)"
      @click="$emit('change', id, !isAtWar(id))"
    >
      <Swords v-if="isAtWar(id)" :size="16" />{{ names.player(id) }}
    </button>
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.button {
  flex: 1 1 auto;
}
</style>
