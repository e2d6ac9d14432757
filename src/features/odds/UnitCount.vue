<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { t } from '@/text/i18n'

/** A number to type, since an army may have fifty of a kind. */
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
  <label>
    <input
      ref="field"
      :value="count || ''"
      :aria-label="label"
      :placeholder="String(0)"
      inputmode="numeric"
      maxlength="3"
      autocomplete="off"
      @input="key"
      @focus="field?.select()"
    />
    <span aria-hidden="true">{{ t('odds.typeIn') }}</span>
  </label>
</template>

<style scoped>
label {
  display: grid;
  flex: 1 0 3.25rem;
  align-content: center;
  min-height: 48px;
  border: 1px solid var(--muted);
  border-radius: 7px;
  background: var(--card);
  font: 600 0.75rem/1.05 var(--display);
  text-align: center;
  cursor: text;
}

label:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}

input {
  width: 100%;
  padding: 0;
  border: 0;
  outline: none;
  background: none;
  font-size: 1.25rem;
  text-align: center;
}

span,
input::placeholder {
  color: var(--muted);
}
</style>
