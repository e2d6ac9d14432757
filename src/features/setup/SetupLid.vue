<script setup lang="ts">
/** The header's lid, continued at the top of the form to show who plays. */
defineProps<{ title: string }>()
</script>

<template>
  <div class="lid lower setup-lid">
    <h2 class="unseen">{{ title }}</h2>
    <slot />
  </div>
</template>

<style scoped>
.setup-lid {
  --card: #0005;
  --inset: #ffffff24;
  --edge: #0006;

  container-type: inline-size;
  margin: -8px calc(-1 * var(--margin)) 0;
  padding: 6px var(--margin) 12px;
}
</style>
