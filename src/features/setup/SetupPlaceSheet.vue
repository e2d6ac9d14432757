<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { namesIn } from '@/app/words/names'
import { findById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import RouteSheet from '@/ui/RouteSheet.vue'
import { blankPlace } from '../places/blank-place'
import PlaceForm from '../places/PlaceForm.vue'
import { putPlace, removePlace } from './edits'

defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })
const overlays = useOverlays()

const existing = findById(setup.value.places, overlays.param('place'))
const place = shallowRef(
  existing ?? blankPlace(findById(setup.value.players, overlays.param('owner'))?.id ?? null),
)

function close(changed: Setup): void {
  setup.value = changed
  void overlays.closeSheet()
}
</script>

<template>
  <RouteSheet
    :title="existing ? namesIn(setup).place(existing.id) : t('places.add')"
    rule="income"
    @submit="close(putPlace(setup, place))"
  >
    <PlaceForm v-model="place" :table="setup" :rules="rules" />
    <button
      v-if="existing && !rules.board"
      type="button"
      class="link bad"
      @click="close(removePlace(setup, place.id))"
    >
      {{ t('setup.removePlace') }}
    </button>
    <template #dock>
      <button class="button primary">{{ t('common.save') }}</button>
    </template>
  </RouteSheet>
</template>
