<script setup lang="ts">
import { useTemplateRef } from 'vue'

/** Submits only when every field is right, and otherwise goes to the first that is not. */
const emit = defineEmits<{ submit: [] }>()
const form = useTemplateRef('form')

function submit(): void {
  if (form.value?.checkValidity()) return emit('submit')
  const field = form.value?.querySelector<HTMLElement>('input:invalid')
  field?.focus()
  field?.scrollIntoView({ block: 'center' })
}
</script>

<template>
  <form ref="form" novalidate @submit.prevent="submit"><slot /></form>
</template>
