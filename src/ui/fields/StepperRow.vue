<script setup lang="ts">
import CountStepper from './CountStepper.vue'

/** `label` names the stepper where the title says more than what is counted. */
defineProps<{
  title: string
  detail?: string
  label?: string
  min?: number
  max: number
  over?: boolean
}>()
const count = defineModel<number>({ required: true })
</script>

<template>
  <div class="row stepper-row">
    <div class="grow">
      <span class="row-title" :class="{ bad: over }">{{ title }}</span>
      <span v-if="detail" class="small">{{ detail }}</span>
    </div>
    <CountStepper
      v-model="count"
      :class="{ bad: over }"
      :label="label ?? title"
      :min="min"
      :max="max"
    />
  </div>
</template>

<style scoped>
.stepper-row {
  flex-wrap: wrap;
  gap: 4px 8px;
}

.grow {
  flex-basis: 6rem;
}
</style>
