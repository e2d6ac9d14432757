<script setup lang="ts">
import { Trash } from '@lucide/vue'
import * as v from 'valibot'
import type { Column } from '@/core/events/event'
import { LIMITS } from '@/core/model/limits'
import type { Id } from '@/core/model/values'
import { newId } from '@/platform/random'
import { TypedNumberSchema, TypedTextSchema, useForm } from '@/stores/forms'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import NumberField from '@/ui/fields/NumberField.vue'
import TextField from '@/ui/fields/TextField.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { useEvent } from './open-event'

const FormSchema = v.object({
  name: TypedTextSchema,
  marks: v.record(v.string(), TypedNumberSchema),
})

/** Without a `column`, it adds one. */
const props = defineProps<{ column?: Column }>()
const sheets = useSheets()
const { state, scope, record } = useEvent()

const draftKey = `column-${props.column?.id ?? 'new'}`
const { field, discard } = useForm(scope, draftKey, FormSchema, () => ({
  name: props.column?.name ?? null,
  marks: Object.fromEntries(
    state.value.entrants.map(({ id }) => [id, props.column?.marks.get(id) ?? null]),
  ),
}))
const [name, marks] = [field('name'), field('marks')]

async function finish(isStored: boolean): Promise<void> {
  if (!isStored) return
  await sheets.closeSheet()
  discard()
}

async function save(): Promise<void> {
  const given = Object.entries(marks.value).flatMap(([id, mark]): [Id, number][] =>
    mark === null ? [] : [[id, mark]],
  )
  if (name.value)
    await finish(
      await record({
        kind: 'column',
        id: props.column?.id ?? newId(),
        name: name.value,
        marks: given,
      }),
    )
}
</script>

<template>
  <AppSheet
    :title="column?.name ?? t('event.addColumn')"
    tall
    :draft="{ scope, key: draftKey }"
    @submit="save"
  >
    <!-- Enter in a field must not close the sheet. -->
    <button disabled hidden />
    <TextField
      v-model="name"
      :label="t('event.columnName')"
      :max-length="LIMITS.nameLength"
      :taken="state.columns.flatMap((each) => (each.id === column?.id ? [] : each.name))"
    />
    <div v-if="state.entrants.length > 0" class="card rows">
      <NumberField
        v-for="entrant in state.entrants"
        :key="entrant.id"
        :model-value="marks[entrant.id] ?? null"
        :label="entrant.name"
        :max="LIMITS.amount"
        fractions="any"
        optional
        inline
        @update:model-value="marks = { ...marks, [entrant.id]: $event }"
      />
    </div>
    <button
      v-if="column"
      type="button"
      class="button bad"
      @click="(sheets.closeSheet(), record({ kind: 'no-column', id: column.id }))"
    >
      <Trash :size="18" />{{ t('event.removeColumn') }}
    </button>
    <template #dock
      ><button class="button primary">{{ t('common.save') }}</button></template
    >
  </AppSheet>
</template>
