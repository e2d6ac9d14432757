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
  <div class="toggles" role="group" :aria-label="label">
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
