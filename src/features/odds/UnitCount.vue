<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { LIMITS } from '@/core/model/limits'
import CountStepper from '@/ui/fields/CountStepper.vue'

/** A stepper whose number can also be keyed, since an army may have fifty of a kind. */
defineProps<{ label: string }>()
const count = defineModel<number>({ required: true })

const field = useTemplateRef('field')

function key(): void {
  const target = field.value
  if (!target) return
  const digits = target.value.normalize('NFKC')
  if (/^\d*$/.test(digits)) count.value = Math.min(Number(digits), LIMITS.size)
  else target.value = String(count.value || '')
}
</script>

<template>
  <CountStepper v-model="count" :label="label" :max="LIMITS.size">
    <input
      ref="field"
      class="figure"
      :value="count || ''"
      :aria-label="label"
      :placeholder="String(0)"
      inputmode="numeric"
      maxlength="3"
      autocomplete="off"
      @input="key"
      @focus="field?.select()"
    />
  </CountStepper>
</template>

<style scoped>
input {
  width: max(var(--target), 1.5em);
  min-height: var(--target);
  padding: 0;
  border: 0;
  border-radius: 10px;
  background: none;
  color: var(--tint);
  font: 600 min(1.625rem, 9vw) / 1 var(--display);
  text-align: center;
}

input::placeholder {
  color: var(--muted);
}
</style>
