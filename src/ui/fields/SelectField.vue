<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly { id: string; text: string }[] }>()
const chosen = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id" class="small">{{ label }}</label>
    <select :id="id" v-model="chosen">
      <option v-for="option in options" :key="option.id" :value="option.id">
        {{ option.text }}
      </option>
    </select>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  gap: 4px;
}

select {
  width: 100%;
  min-height: 46px;
  padding: 0 8px;
  border: 1px solid color-mix(in srgb, var(--muted) 65%, transparent);
  border-radius: var(--radius);
  background: var(--card);
  font: 600 1.1875rem var(--display);
  text-overflow: ellipsis;
}
</style>
