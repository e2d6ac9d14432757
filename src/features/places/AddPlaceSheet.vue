<script setup lang="ts">
import { useForm } from '@/app/forms'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { findById } from '@/core/model/lists'
import { sideOf } from '@/core/model/state'
import ActionSheet from '../game/ActionSheet.vue'
import { blankPlace, PlaceDraftSchema } from './blank-place'
import PlaceForm from './PlaceForm.vue'

const overlays = useOverlays()
const { scope, state } = useGame()
const edited = useEdited('add-place')

const untouched = edited?.place ?? blankPlace(null)
const draftKey = 'add-place'
const { form: place } = useForm(scope, draftKey, PlaceDraftSchema, () => untouched)
/** Set when the place is added on the way to capturing it. */
const captor = findById(state.value.players, overlays.param('captor'))

function next(): void {
  const added = findById(state.value.places, untouched.id)
  if (captor && added && sideOf(state.value, added.owner) !== captor.side) {
    overlays.swapSheet('capture-place', { as: captor.id, place: added.id })
  } else void overlays.closeSheet()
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
