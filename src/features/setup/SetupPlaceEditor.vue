<script setup lang="ts">
import { findById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { useForm } from '@/stores/forms'
import { SETUP_SCOPE } from '@/stores/setup-draft'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { placeAndCityText } from '@/text/sentences/places'
import { blankPlace, PlaceDraftSchema } from '@/widgets/places/blank-place'
import PlaceForm from '@/widgets/places/PlaceForm.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { putPlace, removePlace } from './setup-edits'

const props = defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })
const sheets = useSheets()

const existing = findById(setup.value.places, sheets.param('place'))
const untouched =
  existing ?? blankPlace(findById(setup.value.players, sheets.param('owner'))?.id ?? null)
const draft = {
  scope: SETUP_SCOPE,
  key: `${props.rules.id}-place-${existing?.id ?? `of-${untouched.owner}`}`,
}
const { form: place, discard } = useForm(draft.scope, draft.key, PlaceDraftSchema, () => untouched)

function close(changed: Setup): void {
  setup.value = changed
  discard()
  void sheets.finishSheet()
}
</script>

<template>
  <AppSheet
    :title="existing ? placeAndCityText(existing, namesIn(setup)) : t('places.add')"
    rule="income"
    :draft="draft"
    @submit="close(putPlace(setup, place))"
  >
    <PlaceForm v-model="place" :table="setup" :rules="rules" :with-damage="!!rules.board" />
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
  </AppSheet>
</template>
