<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '@/text/i18n'
import InputField from './InputField.vue'

/** Reports the tidied text, or null while it is blank, too long or one of those `taken`. */
const props = withDefaults(
  defineProps<{
    modelValue: string | null
    label: string
    optional?: boolean
    maxLength: number
    taken?: readonly string[]
  }>(),
  { taken: () => [] },
)
const emit = defineEmits<{ 'update:modelValue': [value: string | null] }>()

const first = props.modelValue
const text = ref(first ?? '')
const tidied = computed(() => text.value.normalize().trim().replace(/\s+/g, ' '))
const fault = computed(() => {
  if (tidied.value === '') return props.optional ? undefined : t('fields.nameless')
  // A default name is made of a player's and may be longer than a typed one.
  if (tidied.value.length > props.maxLength && tidied.value !== first)
    return t('fields.too-long', { max: props.maxLength })
  const repeats = props.taken.some((name) => name.toLowerCase() === tidied.value.toLowerCase())
  return repeats ? t('fields.duplicate') : undefined
})
const value = computed(() => (fault.value ? null : tidied.value))

watch(value, (now) => emit('update:modelValue', now))
watch(
  () => props.modelValue,
  (given) => {
    if (given !== null && given !== tidied.value) text.value = given
  },
)
</script>

<template>
  <InputField v-model="text" :label="label" :fault="fault" />
</template>
