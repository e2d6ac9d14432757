<script setup lang="ts">
defineProps<{ tone: 'wrong' | 'past' }>()
</script>

<template>
  <div class="banner" :class="[tone, { 'screen-only': tone === 'wrong' }]">
    <p class="grow"><slot /></p>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  max-height: 30dvh;
  margin: 0 var(--gutter) 8px;
  padding: 5px 8px 5px 12px;
  overflow-y: auto;
  border: 2px solid;
  border-radius: 12px;
  column-gap: 10px;
  font-size: 0.8125rem;
}

.grow {
  flex-basis: 9rem;
}

:slotted(.link) {
  color: inherit;
  font-weight: 600;
}

.wrong {
  color: var(--bad);
}

.past {
  border-color: var(--warning);
  background: color-mix(in srgb, var(--warning) 16%, var(--card));
}
</style>
