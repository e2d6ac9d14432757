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
</style>
