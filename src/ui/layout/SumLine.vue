<script setup lang="ts">
/** One line of a sum, or its total. */
defineProps<{ title: string; detail?: string; figure: string; total?: boolean }>()
</script>

<template>
  <li class="row sum-line" :class="{ total }">
    <span class="grow">
      <span :class="{ strong: total }">{{ title }}</span>
      <span v-if="detail" class="small">{{ detail }}</span>
    </span>
    <slot />
    <span class="figure">{{ figure }}</span>
  </li>
</template>

<style scoped>
.sum-line {
  min-height: var(--target);
  font-size: 0.9375rem;
}

.figure {
  font-size: 1.375rem;
}

.total .figure {
  font-size: 2rem;
}
</style>
