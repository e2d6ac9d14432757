<script setup lang="ts">
import { LogIn, LogOut, ScanLine, Trash } from '@lucide/vue'
import * as v from 'valibot'
import { computed, ref } from 'vue'
import { totalOf } from '@/army-lists/common/parsed-army'
import { seatedIn } from '@/core/events/changes'
import type { Change, Entrant } from '@/core/events/event'
import { ArmyListSchema } from '@/core/model/army'
import { LIMITS } from '@/core/model/limits'
import { sameData } from '@/core/model/plain-data'
import type { CodeContents } from '@/formats/files/data-code'
import { useDraft } from '@/stores/drafts'
import { TypedTextSchema } from '@/stores/forms'
import { useSavedItems } from '@/stores/saved-items'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import TextField from '@/ui/fields/TextField.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import DataReader from '@/widgets/codes/DataReader.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import SavedChoice from '@/widgets/units/SavedChoice.vue'
import { useEvent } from './open-event'

const FormSchema = v.object({
  name: TypedTextSchema,
  group: TypedTextSchema,
  army: v.optional(ArmyListSchema),
})

const props = defineProps<{ entrant: Entrant }>()
const sheets = useSheets()
const { state, scope, record } = useEvent()
const { rows } = useSavedItems('armies')

const draftKey = `entrant-${props.entrant.id}`
const { draft: form, discard } = useDraft(
  scope,
  draftKey,
  FormSchema,
  (): v.InferOutput<typeof FormSchema> => {
    const { name, group = '', army } = props.entrant
    return { name, group, army }
  },
)

const excess = computed(() =>
  form.value.army ? totalOf(form.value.army) - state.value.terms.limit : 0,
)
const wasSeated = computed(() =>
  state.value.rounds.some((round) => seatedIn(round).includes(props.entrant.id)),
)
const isScanning = ref(false)

function take(code: CodeContents): undefined {
  if (code.kind === 'army') form.value = { ...form.value, army: code.army }
  isScanning.value = false
}

async function finish(change?: Change): Promise<void> {
  if (change && !(await record(change))) return
  await sheets.closeSheet()
  discard()
}

function save(hasDropped = props.entrant.hasDropped): Promise<void> {
  const { name, group, army } = form.value
  const entrant = {
    id: props.entrant.id,
    name: name ?? props.entrant.name,
    group: group || undefined,
    army,
    hasDropped: hasDropped || undefined,
  }
  return finish(
    sameData(entrant, props.entrant) ? undefined : { kind: 'entrants', entrants: [entrant] },
  )
}
</script>

<template>
  <AppSheet :title="entrant.name" :draft="{ scope, key: draftKey }" @submit="save()">
    <TextField
      :model-value="form.name"
      :label="t('fields.name')"
      :max-length="LIMITS.nameLength"
      :taken="state.entrants.flatMap(({ id, name }) => (id === entrant.id ? [] : name))"
      @update:model-value="form = { ...form, name: $event }"
    />
    <TextField
      :model-value="form.group"
      :label="t('event.group')"
      optional
      :max-length="LIMITS.nameLength"
      @update:model-value="form = { ...form, group: $event }"
    />
    <SavedChoice
      :model-value="form.army"
      :label="t('event.army')"
      :none="t('event.noArmy')"
      :saved="rows?.map(({ item }) => item) ?? []"
      :text="(army) => dotted(army.name, numberText(totalOf(army)))"
      @update:model-value="form = { ...form, army: $event }"
    />
    <AlertCard v-if="excess > 0" tone="bad" rule="point-limit">{{
      t('event.overText', { points: numberText(excess) })
    }}</AlertCard>
    <DataReader v-if="isScanning" kind="army" :title="t('codes.scanArmy')" :take="take" />
    <div class="card rows">
      <ListRow
        v-if="!isScanning"
        :icon="ScanLine"
        :title="t('codes.scanArmy')"
        @click="isScanning = true"
      />
      <ListRow
        v-if="entrant.hasDropped"
        :icon="LogIn"
        :title="t('event.comeBack')"
        @click="save(false)"
      />
      <ListRow
        v-else-if="wasSeated"
        :icon="LogOut"
        :title="t('event.dropOut')"
        :detail="t('event.dropOutDetail')"
        @click="save(true)"
      />
      <ListRow
        v-else
        :icon="Trash"
        :title="t('event.withdraw')"
        @click="finish({ kind: 'withdraw', entrant: entrant.id })"
      />
    </div>
    <template #dock
      ><button class="button primary">{{ t('common.save') }}</button></template
    >
  </AppSheet>
</template>
