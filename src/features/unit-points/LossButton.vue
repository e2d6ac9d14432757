<script setup lang="ts">
import type { Loss } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import LossIcon from '@/widgets/score/LossIcon.vue'

/** `lit` gives it the colour of its loss. */
defineProps<{ loss: Loss; lit: boolean }>()
</script>

<template>
  <button type="button" class="loss" :class="[loss, { lit }]">
    <LossIcon :loss="loss" :size="18" />{{ t(`battle.button-${loss}`) }}
  </button>
</template>

<style scoped>
.loss {
  display: grid;
  flex: none;
  place-content: center;
  justify-items: center;
  gap: 1px;
  min-width: 48px;
  min-height: var(--target);
  padding-inline: 3px;
  border-radius: 7px;
  background: var(--inset);
  color: var(--muted);
  font: 600 0.875rem/1 var(--display);
  white-space: nowrap;
}

.lit {
  box-shadow: inset 0 -3px #0004;
  outline-color: currentcolor;
  outline-offset: -4px;
}

.half.lit {
  background: #f1d07c;
  color: var(--on-brass);
}

.destroyed.lit {
  background: var(--danger);
  color: #fff;
}
</style>
