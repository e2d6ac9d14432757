<script setup lang="ts">
import { onMounted, ref, useId, useTemplateRef } from 'vue'
import { PIN_LENGTH } from '@/stores/secrets'

/** It reports a PIN as its last digit is typed, and is then empty again. */
defineProps<{ label: string; fault?: string }>()
const emit = defineEmits<{ typed: [pin: string] }>()

const id = useId()
const digits = ref('')
const input = useTemplateRef('input')
onMounted(() => input.value?.focus())

function read(): void {
  digits.value = digits.value.normalize('NFKC').replace(/\D/g, '')
  if (digits.value.length < PIN_LENGTH) return
  emit('typed', digits.value.slice(0, PIN_LENGTH))
  digits.value = ''
}
</script>

<template>
  <div class="pin">
    <label :for="id" class="row-title">{{ label }}</label>
    <input
      :id="id"
      ref="input"
      v-model="digits"
      inputmode="numeric"
      autocomplete="off"
      :aria-invalid="!!fault"
      @input="read"
      @keydown.enter.prevent
    />
    <p v-if="fault" class="small bad" role="alert">{{ fault }}</p>
  </div>
</template>

<style scoped>
.pin {
  display: grid;
  justify-items: center;
  gap: 6px;
  text-align: center;
}

/* Not a password field, which browsers would offer to save and fill in for anyone. */
input {
  width: min(9rem, 100%);
  min-height: 48px;
  border: 1px solid var(--muted);
  border-radius: var(--radius);
  background: var(--card);
  font-size: 1.5rem;
  letter-spacing: 0.3em;
  text-align: center;
  -webkit-text-security: disc;
}
</style>
