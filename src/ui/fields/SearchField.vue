<script setup lang="ts">
import { Search, X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { t } from '@/text/i18n'
import IconButton from '../buttons/IconButton.vue'

defineProps<{ label: string; placeholder?: string }>()
const text = defineModel<string>({ required: true })
const input = useTemplateRef('input')

function clear(): void {
  text.value = ''
  input.value?.focus()
}
</script>

<template>
  <label class="card search">
    <Search :size="20" />
    <input
      ref="input"
      v-model="text"
      type="search"
      :aria-label="label"
      :placeholder="placeholder ?? label"
      @keydown.enter.prevent
    />
    <IconButton v-if="text" :icon="X" :label="t('search.clear')" @click="clear" />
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

.icon-button {
  margin-inline: -10px calc(-1 * var(--gutter));
}

/* Only some browsers have one, and it is too small for a thumb. */
::-webkit-search-cancel-button {
  display: none;
}

::placeholder {
  font-size: min(1rem, 6vw);
  color: var(--muted);
}
</style>
