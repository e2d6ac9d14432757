<script setup lang="ts">
import { t } from '@/app/i18n'
import type { Loss } from '@/core/model/vocabulary'

/** `noHalf`: the first loss is the last. */
defineProps<{ label: string; loss: Loss | null; noHalf?: boolean }>()
const emit = defineEmits<{ mark: [loss: Loss | null] }>()

const MARKS = [null, 'half', 'destroyed'] as const
</script>

<template>
  <div class="segments marks" role="group" :aria-label="label">
    <button
      v-for="mark in MARKS"
      :key="String(mark)"
      type="button"
      :class="mark"
      :aria-pressed="mark === loss"
      :disabled="mark === 'half' && noHalf"
      @click="emit('mark', mark)"
    >
      {{ t(`battle.mark-${mark ?? 'intact'}`) }}
      <span v-if="mark === 'destroyed'">{{ t('battle.orFled') }}</span>
    </button>
  </div>
</template>

<style scoped>
.marks > .destroyed {
  flex-grow: 2;
  line-height: 1.15;
}

.marks > :disabled {
  color: color-mix(in srgb, var(--ink) 30%, transparent);
  opacity: 1;
}

span {
  display: block;
  font-size: 0.6875rem;
  font-weight: 400;
}

.destroyed:not([aria-pressed='true']) span {
  color: var(--muted);
}
</style>
