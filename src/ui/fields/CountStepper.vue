<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { t } from '@/text/i18n'
import StepButton from './StepButton.vue'

withDefaults(defineProps<{ label: string; min?: number; max: number }>(), { min: 0 })
const count = defineModel<number>({ required: true })
</script>

<template>
  <div class="stepper" role="group" :aria-label="label">
    <StepButton
      :icon="Minus"
      :label="t('common.fewer', { label })"
      :disabled="count <= min"
      @click="count--"
    />
    <slot
      ><output class="figure">{{ count }}</output></slot
    >
    <StepButton
      :icon="Plus"
      :label="t('common.more', { label })"
      :disabled="count >= max"
      @click="count++"
    />
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  flex: none;
  align-items: center;
}

output {
  min-width: 1.3em;
  text-align: center;
}
</style>
