<script setup lang="ts">
import { nextTick, onMounted, ref, useTemplateRef } from 'vue'

// Asks its slot for one cut after another until it fits. Give it a key that changes with the text.
const props = defineProps<{ lines: number; mostCuts: number }>()
const box = useTemplateRef('box')
const cuts = ref(0)

function linesOf(element: HTMLElement): number {
  return Math.round(element.offsetHeight / parseFloat(getComputedStyle(element).lineHeight))
}

onMounted(async () => {
  while (box.value && cuts.value < props.mostCuts && linesOf(box.value) > props.lines) {
    cuts.value++
    await nextTick()
  }
})
</script>

<template>
  <span ref="box" class="fitted"><slot :cuts="cuts" /></span>
</template>

<style scoped>
.fitted {
  display: block;
  line-height: 1.2;
}
</style>
