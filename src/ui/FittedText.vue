<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'

// It is measured once, so give it a key that changes with its text.
const props = defineProps<{ lines: number }>()
const box = useTemplateRef('box')
const fits = ref(true)

onMounted(() => {
  if (!box.value) return
  const line = parseFloat(getComputedStyle(box.value).lineHeight)
  fits.value = Math.round(box.value.offsetHeight / line) <= props.lines
})
</script>

<template>
  <span ref="box"><slot :fits="fits" /></span>
</template>

<style scoped>
span {
  display: block;
  line-height: 1.3;
}
</style>
