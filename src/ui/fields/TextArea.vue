<script setup lang="ts">
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="paste">
    <label :for="id" class="small">{{ label }}</label>
    <textarea :id="id" v-model="text" v-bind="$attrs" spellcheck="false" />
  </div>
</template>

<style scoped>
.paste {
  display: grid;
  gap: 4px;
}

textarea {
  width: 100%;
  padding: 10px 12px;
  border: 1px solid color-mix(in srgb, var(--muted) 65%, transparent);
  border-radius: var(--radius);
  background: var(--card);
  color: inherit;
  font: inherit;
  resize: vertical;
}
</style>
