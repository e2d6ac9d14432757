<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { computed, ref, useId, useTemplateRef, watchPostEffect } from 'vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<{ label: string; fault?: string; hint?: string; inline?: boolean }>()
const text = defineModel<string>({ required: true })

const id = useId()
const input = useTemplateRef('input')
/** A field that nobody has reached yet is not scolded for being empty, or for a sign alone. */
const touched = ref(false)
const message = computed(() =>
  touched.value || !/^-?$/.test(text.value) ? props.fault : undefined,
)

watchPostEffect(() => input.value?.setCustomValidity(props.fault ?? ''))
</script>

<template>
  <div class="field" :class="{ inline, 'with-lead': $slots.lead, stepped: $slots.more }">
    <label :for="id" :class="inline ? 'row-title' : 'small'">{{ label }}</label>
    <div class="control">
      <slot name="fewer" />
      <input
        :id="id"
        ref="input"
        v-model="text"
        v-bind="$attrs"
        autocomplete="off"
        :aria-invalid="!!message"
        :aria-describedby="`${id}-note`"
        @input="touched = true"
        @invalid="touched = true"
      />
      <slot name="more" />
    </div>
    <div v-if="$slots.lead" class="lead"><slot name="lead" :input="input" /></div>
    <p v-if="message" :id="`${id}-note`" class="small bad fault" role="alert">
      <CircleAlert :size="15" />{{ message }}
    </p>
    <p v-else-if="hint" :id="`${id}-note`" class="small">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  align-content: start;
  gap: 4px;
}

.control {
  display: contents;
}

.inline {
  grid-template-columns: 1fr 4.5rem;
  align-items: center;
  gap: 0 10px;
  padding-block: 5px;
}

.inline input {
  grid-area: 1 / 2 / 3;
  min-height: var(--target);
  padding-inline: 6px;
  text-align: center;
}

.inline:not(:has(p)) label {
  grid-row: 1 / 3;
}

input {
  width: 100%;
  min-height: 46px;
  padding: 0 12px;
  border: 1px solid color-mix(in srgb, var(--muted) 65%, transparent);
  border-radius: var(--radius);
  background: var(--card);
}

/* A button inside the field's left end. */
.with-lead:not(.inline) :is(input, .lead) {
  grid-area: 2 / 1;
}

.lead {
  display: grid;
  justify-self: start;
}

.with-lead input {
  padding-inline: calc(var(--target) + 6px) 6px;
}

.with-lead.inline {
  grid-template-columns: 1fr calc(4.5rem + var(--target));
}

.inline .lead {
  grid-area: 1 / 2 / 3;
}

/* The label, then the input between its two buttons, on one line if there is room. */
.stepped {
  display: flex;
  flex-wrap: wrap;
  gap: 3px 8px;
}

.stepped > :is(label, p) {
  flex: 1 1 100%;
}

.stepped.inline > label {
  flex-basis: 7rem;
}

.stepped > .control {
  display: flex;
  flex: 1 1 auto;
  gap: 3px;
}

.stepped.inline > .control {
  flex: 0 1 calc(3.5rem + 2 * var(--target));
  align-items: center;
}

.stepped input {
  min-height: var(--target);
  padding-inline: 2px;
  text-align: center;
}

input[inputmode] {
  font: 600 1.5rem var(--display);
}

input[aria-invalid='true'] {
  border-color: var(--bad);
  outline-color: var(--bad);
}

.fault {
  display: flex;
  gap: 5px;
}
</style>
