<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { setupOf, type PlaceChanges } from '@/core/actions/edit-place'
import { findById } from '@/core/model/lists'
import { sameData } from '@/core/model/plain-data'
import { BEFORE_PLAY, type Place } from '@/core/model/state'
import { NoteSchema } from '@/core/model/values'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { placeAndCityText } from '@/text/sentences/places'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import NoteField from '@/widgets/actions/NoteField.vue'
import { PlaceDraftSchema } from '@/widgets/places/blank-place'
import PlaceForm from '@/widgets/places/PlaceForm.vue'

const props = defineProps<{ place: Place }>()
const { scope, ledger, state, names } = useGame()
const former = useEdited('edit-place')

const original = computed(() => setupOf(props.place))
const own = former?.place === props.place.id ? former : undefined
const draftKey = `edit-place-${props.place.id}`
const FormSchema = v.object({ place: PlaceDraftSchema, note: NoteSchema })
const { field } = useForm(scope, draftKey, FormSchema, () => ({
  place: { ...original.value, ...own?.changes },
  note: own?.note,
}))
const [edited, note] = [field('place'), field('note')]

/** Naming another holder for a place that was added and never taken says whose it was all along. */
const isNewcomer = computed(
  () =>
    !findById(ledger.value.game.setup.places, props.place.id) &&
    props.place.heldSince === BEFORE_PLAY,
)

const changes = computed((): PlaceChanges => {
  const before = new Map(Object.entries(original.value))
  return Object.fromEntries(
    Object.entries(edited.value).filter(([key, value]) => !sameData(value, before.get(key))),
  )
})
</script>

<template>
  <ActionSheet
    :title="placeAndCityText(place, names)"
    :subtitle="t('places.editDetail')"
    rule="by-hand"
    preview="dock"
    :action="{ kind: 'edit-place', place: place.id, changes, note }"
    :label="t('common.save')"
    :draft-key="draftKey"
  >
    <PlaceForm
      v-model="edited"
      :table="state"
      :rules="state.rules"
      in-play
      :is-newcomer="isNewcomer"
    />
    <NoteField v-model="note" />
  </ActionSheet>
</template>
