<script setup lang="ts">
import sheet from './art.svg?url'

/** One symbol of art.svg. Words beside it say what it is, so screen readers skip it. */
defineProps<{ name: string; size?: number }>()
</script>

<template>
  <svg :width="size" :height="size" aria-hidden="true"><use :href="`${sheet}#${name}`" /></svg>
</template>
