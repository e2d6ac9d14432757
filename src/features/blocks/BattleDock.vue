<script setup lang="ts">
import { ChevronLeft, Flag } from '@lucide/vue'
import { t } from '@/text/i18n'
import type { FiringOrderDraft } from './firing-order-draft'

defineProps<{
  view: FiringOrderDraft['view']
  isBlank: boolean
  canFire: boolean
  hasBegun: boolean
}>()
defineEmits<{ clear: []; fire: []; back: []; next: []; end: [] }>()
</script>

<template>
  <div class="dock">
    <template v-if="view === 'order'">
      <button type="button" class="button" :disabled="isBlank" @click="$emit('clear')">
        {{ t('aide.newBattle') }}
      </button>
      <button type="button" class="button primary" :disabled="!canFire" @click="$emit('fire')">
        {{ t(hasBegun ? 'aide.resume' : 'aide.start') }}
      </button>
    </template>
    <template v-else>
      <button type="button" class="button" :aria-label="t('aide.back')" @click="$emit('back')">
        <ChevronLeft :size="22" />
      </button>
      <button v-if="view === 'end'" type="button" class="button primary" @click="$emit('clear')">
        {{ t('aide.newBattle') }}
      </button>
      <template v-else>
        <button type="button" class="button primary" @click="$emit('next')">
          {{ t('aide.next') }}
        </button>
        <button type="button" class="tile" @click="$emit('end')">
          <Flag :size="18" />{{ t('aide.end') }}
        </button>
      </template>
    </template>
  </div>
</template>

<style scoped>
.dock {
  display: flex;
}

.dock > * {
  flex: none;
  max-width: 40%;
}

.button:not(.primary) {
  font-size: min(1.125rem, 7vw);
}

.dock > .primary {
  flex: 1;
  max-width: none;
  padding-inline: 4px;
}

.tile {
  gap: 1px;
  min-width: 56px;
  min-height: var(--target);
  padding: 2px 8px;
  font-size: min(0.9375rem, 5vw);
}
</style>
