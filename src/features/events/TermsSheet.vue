<script setup lang="ts">
import * as v from 'valibot'
import { MOST_MINUTES, TermsSchema, type Terms } from '@/core/events/event'
import { LIMITS } from '@/core/model/limits'
import { objectWithKeys } from '@/core/model/values'
import { TypedNumberSchema, TypedTextSchema, useForm } from '@/stores/forms'
import { t } from '@/text/i18n'
import NumberField from '@/ui/fields/NumberField.vue'
import TextField from '@/ui/fields/TextField.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const NUMBERS = [
  { key: 'limit', min: 1, max: LIMITS.score },
  { key: 'rounds', min: 1, max: LIMITS.count },
  { key: 'minutes', min: 1, max: MOST_MINUTES },
  { key: 'win', min: 0, max: LIMITS.count },
  { key: 'draw', min: 0, max: LIMITS.count },
  { key: 'loss', min: 0, max: LIMITS.count },
  { key: 'marginPercent', min: 0, max: 100 },
] as const
const FormSchema = v.object({
  name: TypedTextSchema,
  ...objectWithKeys(
    NUMBERS.map(({ key }) => key),
    TypedNumberSchema,
  ).entries,
})

/** `save` resolves to whether the terms were stored, and closes the sheet if they were. */
const props = defineProps<{
  title: string
  label: string
  scope: string
  terms: Terms
  save: (terms: Terms) => Promise<boolean>
}>()
const { form, discard } = useForm(props.scope, 'terms', FormSchema, () => props.terms)

async function submit(): Promise<void> {
  const { success, output } = v.safeParse(TermsSchema, form.value)
  if (success && (await props.save(output))) discard()
}
</script>

<template>
  <AppSheet
    :title="title"
    rule="unit-points"
    tall
    :draft="{ scope, key: 'terms' }"
    @submit="submit"
  >
    <TextField
      :model-value="form.name"
      :label="t('event.name')"
      :max-length="LIMITS.gameNameLength"
      @update:model-value="form = { ...form, name: $event }"
    />
    <div class="card rows">
      <NumberField
        v-for="{ key, min, max } in NUMBERS"
        :key="key"
        :model-value="form[key]"
        :label="t(`event.numbers.${key}`)"
        :min="min"
        :max="max"
        inline
        @update:model-value="form = { ...form, [key]: $event }"
      />
    </div>
    <p class="small">{{ t('event.termsSource') }}</p>
    <template #dock
      ><button class="button primary">{{ label }}</button></template
    >
  </AppSheet>
</template>
