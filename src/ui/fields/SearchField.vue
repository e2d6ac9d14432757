<script setup lang="ts">
import { Search } from '@lucide/vue'

defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <label class="card search">
    <Search :size="20" />
    <input
      v-model="text"
      type="search"
      :aria-label="label"
      :placeholder="label"
      @keydown.enter.prevent
    />
  </label>
</template>

<style scoped>
.search {
  display: flex;
  align-items: center;
  gap: 10px;
  padding-block: 0;
  color: var(--muted);
}

.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}

input {
  flex: 1;
  width: 0;
  min-height: var(--target);
  border: 0;
  outline: 0;
  background: none;
  color: var(--ink);
}

::placeholder {
  color: var(--muted);
}
</style>
