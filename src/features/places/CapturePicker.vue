<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { offers } from '@/core/actions/decide'
import type { Player } from '@/core/model/state'
import { isFriendly } from '@/core/places/ownership'
import { targetsFor } from '@/core/queries/targets'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { listText } from '@/text/sentences/names'
import { placeText } from '@/text/sentences/places'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import PlacePicker from './PlacePicker.vue'

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { state, names } = useGame()

const targets = computed(() => targetsFor(state.value, props.actor))
const subtitle = computed(() => {
  const taken = state.value.places
    .filter(
      (place) =>
        place.heldSince === state.value.turn.serial && isFriendly(state.value, place, props.actor),
    )
    .map(({ id }) => names.value.place(id))
  return taken.length > 0 ? t('capture.soFar', { places: listText(taken) }) : t('capture.which')
})
</script>

<template>
  <AppSheet
    :title="t('capture.pick', { player: names.player(actor.id) })"
    :subtitle="subtitle"
    :player="actor"
    rule="capture"
    :tall="targets.length >= SEARCH_FROM"
  >
    <PlacePicker
      :targets="targets"
      :detail="(place) => placeText(state.rules, place)"
      :empty="t('capture.none')"
      @pick="sheets.openSheet('capture-place', { as: actor.id, place: $event.id, from: 'list' })"
    />
    <template v-if="offers(state, 'add-place')" #dock>
      <button
        type="button"
        class="button"
        @click="sheets.openSheet('add-place', { captor: actor.id })"
      >
        <Plus :size="18" />{{ t('places.add') }}
      </button>
    </template>
  </AppSheet>
</template>
