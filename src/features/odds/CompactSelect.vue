<script setup lang="ts">
/** A list whose label is spoken but not shown, to leave the pad its room. */
defineProps<{ label: string; options: readonly { id: string; text: string }[] }>()
const chosen = defineModel<string>({ required: true })
</script>

<template>
  <select v-model="chosen" :aria-label="label">
    <option v-for="option in options" :key="option.id" :value="option.id">
      {{ option.text }}
    </option>
  </select>
</template>

<style scoped>
select {
  min-height: var(--target);
  padding: 0 6px;
  border: 0;
  border-bottom: 3px solid var(--edge);
  border-radius: 7px;
  background: var(--card);
  font: 600 1.0625rem var(--display);
  text-overflow: ellipsis;
}
</style>
