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
  padding: 5px var(--margin) 5px var(--gutter);
  overflow-y: auto;
  border-left: 5px solid var(--tone);
  column-gap: 12px;
  font-size: 0.8125rem;
}

.grow {
  flex-basis: 9rem;
}

:slotted(.link),
:slotted(.strong) {
  color: var(--tone);
}

.wrong {
  --tone: var(--bad);

  background: var(--bad-wash);
}

.past {
  --tone: var(--warning);

  background: var(--warning-wash);
}
</style>
