<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { showFirstFault } from './form-faults'

/** Submits only when every field is right, and otherwise goes to the first that is not. */
const emit = defineEmits<{ submit: [] }>()
const form = useTemplateRef('form')

function submit(): void {
  if (!showFirstFault(form.value)) emit('submit')
}
</script>

<template>
  <form ref="form" novalidate @submit.prevent="submit"><slot /></form>
</template>
