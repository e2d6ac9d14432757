<script setup lang="ts">
import { Swords } from '@lucide/vue'
import type { Seat } from '@/core/model/standing'
import type { Id } from '@/core/model/values'
import { t } from '@/text/i18n'
import type { Names } from '@/text/sentences/names'
import PlayerBadge from './PlayerBadge.vue'

defineProps<{
  rivals: readonly Pick<Seat, 'id' | 'colour'>[]
  names: Names
  isAtWar: (other: Id) => boolean
}>()
defineEmits<{ change: [other: Id, isWar: boolean] }>()
</script>

<template>
  <h3 class="heading">{{ t('actions.wars') }}</h3>
  <div class="toggles" role="group" :aria-label="t('collect.wars')">
    <button
      v-for="rival in rivals"
      :key="rival.id"
      type="button"
      class="button"
      :aria-pressed="isAtWar(rival.id)"
      @click="$emit('change', rival.id, !isAtWar(rival.id))"
    >
      <PlayerBadge :player="rival" />
      <span>
        {{ names.power(rival.id) }}
        <span class="caption" aria-hidden="true">{{
          t(isAtWar(rival.id) ? 'wars.atWar' : 'wars.atPeace')
        }}</span>
      </span>
      <Swords v-if="isAtWar(rival.id)" :size="16" />
    </button>
  </div>
</template>

<style scoped>
.caption {
  display: block;
  color: inherit;
}

.badge {
  font-size: 13px;
}
</style>
