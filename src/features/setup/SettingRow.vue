<script setup lang="ts">
import { CircleAlert, RotateCcw } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Setting } from '@/core/house-rules/setting'
import type { Value } from '@/core/model/saved-items'
import { optionalTextIn, t, textIn } from '@/text/i18n'
import { optionText, valueText } from '@/text/sentences/house-rules'
import ChipChoices from '@/ui/fields/ChipChoices.vue'
import NumberField from '@/ui/fields/NumberField.vue'
import OrderEditor from '@/ui/fields/OrderEditor.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'

/** `usual` is the default, where the value is another. */
const props = defineProps<{
  setting: Setting
  label: string
  value: Value
  usual?: Value
  fault?: string
}>()
const emit = defineEmits<{ change: [value: Value] }>()

/** Switched on, with no number yet: the app has none of its own to offer. */
const waiting = ref(false)
const input = computed(() => props.setting.input)
const hint = computed(() => optionalTextIn('house.hints.*', props.setting.name))
const isOptional = computed(() => input.value.kind === 'number' && !!input.value.canBeOff)
const hasField = computed(
  () => input.value.kind === 'number' && (!isOptional.value || !!props.value || waiting.value),
)
const list = computed(() => (Array.isArray(props.value) ? props.value : []))
const text = (option: string): string => optionText(props.setting, option)

function change(value: Value): void {
  waiting.value = false
  emit('change', value)
}

function toggle(on: boolean): void {
  if (isOptional.value && on) waiting.value = true
  else change(isOptional.value ? 0 : on)
}
</script>

<template>
  <div class="setting" :data-setting="setting.id" :class="{ changed: usual !== undefined }">
    <SwitchRow
      v-if="input.kind === 'switch' || isOptional"
      :model-value="!!value || waiting"
      :title="label"
      :detail="hint"
      @update:model-value="toggle"
    />
    <NumberField
      v-if="input.kind === 'number' && hasField"
      :model-value="isOptional && !value ? null : Number(value)"
      :label="isOptional ? textIn('house.numbers.*', setting.name) : label"
      :hint="isOptional ? undefined : hint"
      :min="input.min"
      :max="input.max"
      :fault="fault"
      :step="1"
      inline
      @update:model-value="$event !== null && change($event)"
    />
    <div v-else-if="'options' in input" class="stack options">
      <p class="grow">
        <span class="row-title">{{ label }}</span>
        <span v-if="hint" class="small">{{ hint }}</span>
      </p>
      <SegmentedChoice
        v-if="input.kind === 'choice'"
        :model-value="String(value)"
        :label="label"
        :options="input.options"
        :text="text"
        @update:model-value="change"
      />
      <OrderEditor
        v-else-if="input.kind === 'order'"
        :model-value="list"
        :text="text"
        @update:model-value="change"
      />
      <ChipChoices
        v-else
        :model-value="list"
        :label="label"
        :options="input.options"
        :text="text"
        @update:model-value="change"
      />
    </div>
    <p v-if="fault && !hasField" class="small bad note" role="alert">
      <CircleAlert :size="15" />{{ fault }}
    </p>
    <button
      v-if="usual !== undefined"
      type="button"
      class="small note usual"
      @click="change(usual)"
    >
      <RotateCcw :size="15" />{{ t('house.usual', { value: valueText(setting, usual) }) }}
    </button>
  </div>
</template>

<style scoped>
.setting {
  display: grid;
}

.changed {
  margin-left: calc(-1 * var(--gutter));
  padding-left: var(--gutter);
  box-shadow: inset 4px 0 var(--warning);
}

.options {
  gap: 6px;
  padding-block: 10px;
}

.note {
  display: flex;
  gap: 5px;
  padding-bottom: 8px;
  text-align: start;
}

.usual {
  align-items: center;
  justify-self: start;
  min-height: var(--target);
  margin-top: -5px;
  padding: 0 12px 0 0;
  color: var(--warning);
}
</style>
