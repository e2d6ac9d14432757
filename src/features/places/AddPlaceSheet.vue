<script setup lang="ts">
import { findById } from '@/core/model/lists'
import { sideOf } from '@/core/model/state'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import { blankPlace, PlaceDraftSchema } from '@/widgets/places/blank-place'
import PlaceForm from '@/widgets/places/PlaceForm.vue'

const sheets = useSheets()
const { scope, state } = useGame()
const edited = useEdited('add-place')

const untouched = edited?.place ?? blankPlace(null)
const draftKey = 'add-place'
const { form: place } = useForm(scope, draftKey, PlaceDraftSchema, () => untouched)
/** Set when the place is added on the way to capturing it. */
const captor = findById(state.value.players, sheets.param('captor'))

function next(): void {
  const added = findById(state.value.places, untouched.id)
  if (captor && added && sideOf(state.value, added.owner) !== captor.side) {
    sheets.swapSheet('capture-place', { as: captor.id, place: added.id })
  } else void sheets.closeSheet()
}
</script>

<template>
  <ActionSheet
    :title="t('places.add')"
    :subtitle="captor && t('places.beforeCapture')"
    rule="income"
    preview="dock"
    has-fields
    :action="place.name && !findById(state.places, place.id) ? { kind: 'add-place', place } : null"
    :label="t('places.commitAdd')"
    :draft-key="draftKey"
    :after="next"
  >
    <PlaceForm v-model="place" :table="state" :rules="state.rules" />
  </ActionSheet>
</template>
