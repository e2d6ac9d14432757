<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { Person } from '@/core/model/person'
import { absorbing, renamed, spellingOf } from '@/core/queries/people'
import { replacePeople } from '@/storage/people'
import type { SavedRow } from '@/storage/saved-items'
import { useNotice } from '@/stores/notice'
import { usePeople } from '@/stores/people'
import { useSheets } from '@/stores/sheets'
import { tryWrite } from '@/stores/try-write'
import { t } from '@/text/i18n'
import ChipChoices from '@/ui/fields/ChipChoices.vue'
import SelectField from '@/ui/fields/SelectField.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import TextField from '@/ui/fields/TextField.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

type Row = SavedRow<Person>

const props = defineProps<{ person: Row; others: readonly Row[] }>()
const sheets = useSheets()
const people = usePeople()
const notice = useNotice()

const name = ref<string | null>(props.person.item.name)
const army = ref(findById(people.armies, props.person.item.army)?.id ?? '')
const isOffered = ref(!props.person.item.isHidden)
const spellings = ref(props.person.item.spellings)
const mergedId = ref('')
/** Taking another's name can only mean that they are the same person. */
const merged = computed(
  () =>
    findById(props.others, mergedId.value) ??
    props.others.find(({ item }) => spellingOf(item.name) === spellingOf(name.value ?? '')),
)

async function replace(out: Row[], into: Row[]): Promise<boolean> {
  const isStored = await tryWrite(() => replacePeople(out, into))
  await people.refresh().catch(console.warn)
  return isStored
}

async function save(): Promise<void> {
  const [{ person }, other] = [props, merged.value]
  const edited = {
    ...renamed({ ...person.item, spellings: spellings.value }, name.value ?? person.item.name),
    army: army.value || undefined,
    isHidden: !isOffered.value || undefined,
  }
  const [before, after] = [
    other ? [person, other] : [person],
    [{ ...person, updatedAt: Date.now(), item: other ? absorbing(edited, other) : edited }],
  ]
  if (!(await replace(before, after))) return
  await sheets.closeSheet()
  notice.show(t(other ? 'people.merged' : 'people.saved', { name: edited.name }), {
    label: t('common.undo'),
    run: () => replace(after, before),
  })
}
</script>

<template>
  <AppSheet :title="person.item.name" @submit="save">
    <TextField v-model="name" :label="t('fields.name')" :max-length="LIMITS.nameLength" />
    <SelectField
      v-if="people.armies.length > 0"
      v-model="army"
      :label="t('people.usualArmy')"
      :options="[
        { id: '', text: t('event.noArmy') },
        ...people.armies.map(({ id, item }) => ({ id, text: item.name })),
      ]"
    />
    <SelectField
      v-if="others.length > 0"
      v-model="mergedId"
      :label="t('people.sameAs')"
      :options="[
        { id: '', text: t('event.nobody') },
        ...others.map(({ id, item }) => ({ id, text: item.name })),
      ]"
    />
    <template v-if="person.item.spellings.length > 0"
      ><h3 class="heading">{{ t('people.spellings') }}</h3>
      <ChipChoices
        v-model="spellings"
        :label="t('people.spellings')"
        :options="person.item.spellings"
        :text="String"
    /></template>
    <div class="card rows"><SwitchRow v-model="isOffered" :title="t('people.offered')" /></div>
    <template #dock>
      <AlertCard v-if="merged" tone="plain">{{
        t('people.mergeText', {
          other: mergedId ? merged.item.name : person.item.name,
          name: name ?? '',
        })
      }}</AlertCard>
      <button class="button primary">{{ t(merged ? 'merge.accept' : 'common.save') }}</button>
    </template>
  </AppSheet>
</template>
