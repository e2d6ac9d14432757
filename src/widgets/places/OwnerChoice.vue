<script setup lang="ts">
import { powersOf } from '@/core/model/powers'
import type { PlayerSetup, Setup } from '@/core/model/setup'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import HolderBadge from './HolderBadge.vue'

/** The players by roundel or block. Null is nobody. */
defineProps<{ label: string; table: Setup | State; playersOnly?: boolean }>()
const owner = defineModel<Id | null>({ required: true })
</script>

<template>
  <div class="choice">
    <span class="caption" aria-hidden="true">{{ label }}</span>
    <div class="tiles" role="group" :aria-label="label">
      <button
        v-for="id in playersOnly
          ? powersOf<PlayerSetup>(table).map(({ id }) => id)
          : [...table.players.map(({ id }) => id), null]"
        :key="id ?? ''"
        type="button"
        class="tile"
        :aria-pressed="id === owner"
        @click="owner = id"
      >
        <HolderBadge :table="table" :owner="id" />
        {{ id ? namesIn(table)[playersOnly ? 'power' : 'player'](id) : t('place.neutral') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  gap: 5px;
}

.caption {
  margin: 4px 2px 0;
}

.tiles {
  grid-template-columns: repeat(auto-fit, minmax(min(max(4.1rem, 18%), 100%), 1fr));
}

.tile {
  gap: 1px;
  padding-block: 3px;
  font-size: 0.875rem;
}
</style>
