<script setup lang="ts">
/** One kind of deed in this turn, with what it did to the cash or the income. */
defineProps<{ label: string; figure?: string; of?: string; gain?: boolean; onClick?: () => void }>()
</script>

<template>
  <component
    :is="onClick ? 'button' : 'div'"
    :type="onClick && 'button'"
    class="line"
    @click="onClick"
  >
    <span class="small label">{{ label }}</span>
    <span class="what"><slot /></span>
    <slot name="end" />
    <span v-if="figure" class="effect">
      <span class="figure" :class="{ good: gain }">{{ figure }}</span>
      <span class="small">{{ of }}</span>
    </span>
  </component>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  width: 100%;
  min-height: var(--target);
  padding-block: 4px;
  font-size: 0.8125rem;
  line-height: 1.25;
  text-align: start;
}

.label {
  flex: none;
  min-width: 3rem;
}

.what {
  flex: 1 1 7.5rem;
}

.effect {
  display: grid;
  flex: none;
  justify-items: end;
  margin-left: auto;
}

.figure {
  font-size: 1.375rem;
}

.effect .small {
  font-size: 0.6875rem;
  line-height: 1.1;
}
</style>
