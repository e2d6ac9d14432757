<script setup lang="ts">
import { Diff, Minus, Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { numberText, t } from '@/text/i18n'
import IconButton from '../buttons/IconButton.vue'
import InputField from './InputField.vue'
import { parseNumber, type NumberBounds } from './parse-number'
import StepButton from './StepButton.vue'

/** Reports null while the text is no acceptable number, and keeps that text to be corrected. */
const props = withDefaults(
  defineProps<{
    modelValue: number | null
    label: string
    min?: number
    max: number
    fractions?: NumberBounds['fractions']
    optional?: boolean
    fault?: string
    /** The form has its own control for the sign. */
    hidesSign?: boolean
    /** It gets buttons that go to the next multiple of this, down and up. */
    step?: number
  }>(),
  { min: 0 },
)
const emit = defineEmits<{ 'update:modelValue': [value: number | null] }>()

const text = ref(String(props.modelValue ?? ''))
const parsed = computed(() => parseNumber(text.value, props))
const value = computed(() => (typeof parsed.value === 'number' ? parsed.value : null))
const message = computed(() => {
  if (typeof parsed.value === 'number' || (props.optional && parsed.value === 'blank'))
    return props.fault
  const fault =
    parsed.value === 'fraction' && props.fractions
      ? (`fraction-${props.fractions}` as const)
      : parsed.value
  return t(`fields.${fault}`, { min: numberText(props.min), max: numberText(props.max) })
})

/** The number from before the present typing. */
let settled = props.modelValue
let isRestoring = false

// "12o" passes through 12, which a form that ignores null would otherwise keep.
watch(value, (now) => {
  isRestoring = now === null && settled !== null
  if (isRestoring) emit('update:modelValue', settled)
  emit('update:modelValue', now)
})
watch(
  () => props.modelValue,
  (given) => {
    if (given === null || given === value.value || (isRestoring && given === settled)) return
    settled = given
    text.value = String(given)
  },
)

function stepBy(by: number): void {
  const next = (Math.floor((value.value ?? props.modelValue ?? 0) / by) + 1) * by
  settled = Math.min(props.max, Math.max(props.min, next))
  text.value = String(settled)
}

const MINUS = /^\s*[-−]/

/** The number pad of iOS has no minus. */
function switchSign(input: HTMLInputElement | null): void {
  // Before the text changes, which ends the selection that the focus makes.
  input?.focus()
  text.value = MINUS.test(text.value)
    ? text.value.replace(MINUS, '')
    : text.value.replace(/^\s*\+?/, '-')
}

function beginTyping({ target }: FocusEvent): void {
  settled = value.value ?? settled
  if (target instanceof HTMLInputElement) target.select()
}
</script>

<template>
  <InputField
    v-model="text"
    :label="label"
    :fault="message"
    :inputmode="fractions ? 'decimal' : 'numeric'"
    @focus="beginTyping"
  >
    <template v-if="min < 0 && !hidesSign" #lead="{ input }">
      <IconButton
        class="sign"
        :icon="Diff"
        :label="t('fields.minus')"
        :aria-pressed="MINUS.test(text)"
        @mousedown.prevent
        @click="switchSign(input)"
      />
    </template>
    <template v-if="step" #fewer>
      <StepButton
        :icon="Minus"
        :label="t('stepper.lower', { label })"
        :disabled="value === min"
        @click="stepBy(-step)"
      />
    </template>
    <template v-if="step" #more>
      <StepButton
        :icon="Plus"
        :label="t('stepper.raise', { label })"
        :disabled="value === max"
        @click="stepBy(step)"
      />
    </template>
  </InputField>
</template>

<style scoped>
.sign {
  align-self: center;
  border-right: 1px solid var(--line);
  border-radius: 10px 0 0 10px;
  color: var(--accent);
}
</style>
