<script setup lang="ts">
import { computed } from 'vue'
import { markedIn } from './find-cards'

const props = defineProps<{ text: string; terms?: readonly string[] }>()
const parts = computed(() => markedIn(props.text, props.terms))
</script>

<template>
  <template v-for="({ words, isMarked }, index) in parts" :key="index">
    <mark v-if="isMarked">{{ words }}</mark>
    <template v-else>{{ words }}</template>
  </template>
</template>

<style scoped>
mark {
  border-radius: 3px;
  background: light-dark(#f6e3a1, #554718);
  color: var(--ink);
}
</style>
