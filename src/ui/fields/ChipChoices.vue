<script setup lang="ts">
/** Any number of the options. They are given back in the options' order. */
const props = defineProps<{
  label: string
  options: readonly string[]
  text: (option: string) => string
}>()
const chosen = defineModel<string[]>({ required: true })

function toggle(option: string): void {
  chosen.value = props.options.filter((each) => chosen.value.includes(each) !== (each === option))
}
</script>

<template>
  <div class="chips" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option"
      type="button"
      class="button"
      :aria-pressed="chosen.includes(option)"
      @click="toggle(option)"
    >
      {{ text(option) }}
    </button>
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}

.button {
  flex: 1 1 auto;
  min-height: var(--target);
  padding-inline: 9px;
  font-size: 1.0625rem;
}
</style>
