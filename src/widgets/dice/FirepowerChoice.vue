<script setup lang="ts">
import { DIE_FACES } from '@/core/model/values'
import { t } from '@/text/i18n'
import DieFace from './DieFace.vue'

/** A tap on a face makes it the highest that hits. The faces that miss are hollow. */
defineProps<{ label: string }>()
const highest = defineModel<number>({ required: true })
</script>

<template>
  <div class="faces" role="group" :aria-label="label">
    <button
      v-for="die in DIE_FACES"
      :key="die"
      type="button"
      :aria-label="t('odds.face', { label, die })"
      :aria-pressed="die === highest"
      @click="highest = die"
    >
      <DieFace :die="die" :hollow="die > highest" />
    </button>
  </div>
</template>

<style scoped>
.faces {
  display: flex;
  flex-wrap: wrap;
}

button {
  display: grid;
  flex: 1 0 var(--target);
  place-items: center;
  max-width: 4rem;
  height: var(--target);
  border-radius: 9px;
}

[aria-pressed='true'] {
  background: var(--brass);
  color: var(--on-brass);

  --pip: var(--brass);
}
</style>
