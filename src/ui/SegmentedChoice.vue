<script setup lang="ts" generic="Value extends string | number | null">
defineProps<{
  label: string
  options: readonly Value[]
  text: (option: Value) => string
  showLabel?: boolean
}>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="choice">
    <span v-if="showLabel" class="small" aria-hidden="true">{{ label }}</span>
    <div class="segments" role="group" :aria-label="label">
      <button
        v-for="option in options"
        :key="String(option)"
        type="button"
        :aria-pressed="option === chosen"
        @click="chosen = option"
      >
        {{ text(option) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  gap: 4px;
}

.segments {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--line);
}

button {
  flex: 1 1 0;
  min-width: fit-content;
  min-height: var(--target);
  padding: 4px 8px;
  outline-offset: -5px;
  background: var(--card);
  font-size: 0.875rem;
}

[aria-pressed='true'] {
  outline-color: var(--page);
  background: var(--ink);
  color: var(--page);
  font-weight: 600;
}
</style>
