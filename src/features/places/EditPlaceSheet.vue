<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { setupOf, type PlaceChanges } from '@/core/actions/edit-place'
import { sameData } from '@/core/model/lists'
import type { Place } from '@/core/model/state'
import NoteField from '@/ui/NoteField.vue'
import ActionSheet from '../game/ActionSheet.vue'
import PlaceForm from './PlaceForm.vue'

const props = defineProps<{ place: Place }>()
const { state, names } = useGame()
const former = useEdited('edit-place')

const original = setupOf(props.place)
const edited = shallowRef({ ...original, ...(former?.place === original.id && former.changes) })
const note = ref<string>()

const changes = computed((): PlaceChanges => {
  const before = new Map(Object.entries(original))
  return Object.fromEntries(
    Object.entries(edited.value).filter(([key, value]) => !sameData(value, before.get(key))),
  )
})
</script>

<template>
  <ActionSheet
    :title="names.place(place.id)"
    :subtitle="t('places.editDetail')"
    rule="by-hand"
    preview="none"
    :action="{ kind: 'edit-place', place: place.id, changes, note }"
    :label="t('common.save')"
  >
    <PlaceForm v-model="edited" :table="state" :rules="state.rules" in-play />
    <NoteField v-model="note" />
  </ActionSheet>
</template>
