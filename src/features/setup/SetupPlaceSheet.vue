<script setup lang="ts">
import { useForm } from '@/app/forms'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { namesIn } from '@/app/words/names'
import { findById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import RouteSheet from '@/ui/RouteSheet.vue'
import { blankPlace, PlaceDraftSchema } from '../places/blank-place'
import PlaceForm from '../places/PlaceForm.vue'
import { SETUP_SCOPE } from './draft'
import { putPlace, removePlace } from './edits'

const props = defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })
const overlays = useOverlays()

const existing = findById(setup.value.places, overlays.param('place'))
const untouched =
  existing ?? blankPlace(findById(setup.value.players, overlays.param('owner'))?.id ?? null)
const draft = {
  scope: SETUP_SCOPE,
  key: `${props.rules.id}-place-${existing?.id ?? `of-${untouched.owner}`}`,
}
const { form: place, discard } = useForm(draft.scope, draft.key, PlaceDraftSchema, () => untouched)

function close(changed: Setup): void {
  setup.value = changed
  discard()
  void overlays.closeSheet()
}
</script>

<template>
  <RouteSheet
    :title="existing ? namesIn(setup).place(existing.id) : t('places.add')"
    rule="income"
    :draft="draft"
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
