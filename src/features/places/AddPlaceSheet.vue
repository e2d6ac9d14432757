<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { findById } from '@/core/model/lists'
import { sideOf } from '@/core/model/state'
import ActionSheet from '../game/ActionSheet.vue'
import { blankPlace } from './blank-place'
import PlaceForm from './PlaceForm.vue'

const overlays = useOverlays()
const { state } = useGame()
const edited = useEdited('add-place')

const place = shallowRef(edited?.place ?? blankPlace(null))
/** Set when the place is added on the way to capturing it. */
const captor = findById(state.value.players, overlays.param('captor'))

function next(): void {
  if (captor && sideOf(state.value, place.value.owner) !== captor.side) {
    overlays.swapSheet('capture-place', { as: captor.id, place: place.value.id })
  } else void overlays.closeSheet()
}
</script>

<template>
  <ActionSheet
    :title="t('places.add')"
    :subtitle="captor && t('places.beforeCapture')"
    rule="income"
    preview="none"
    has-fields
    :action="place.name && !findById(state.places, place.id) ? { kind: 'add-place', place } : null"
    :label="t('places.commitAdd')"
    :after="next"
  >
    <PlaceForm v-model="place" :table="state" :rules="state.rules" />
  </ActionSheet>
</template>
