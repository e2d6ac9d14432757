<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { listText } from '@/app/words/names'
import { placeText } from '@/app/words/places'
import { offers } from '@/core/actions/decide'
import type { Player } from '@/core/model/state'
import { isFriendly } from '@/core/places/ownership'
import { targetsFor } from '@/core/readings/targets'
import RouteSheet from '@/ui/RouteSheet.vue'
import { SEARCH_FROM } from '../places/find-places'
import PlacePicker from '../places/PlacePicker.vue'

const props = defineProps<{ actor: Player }>()
const overlays = useOverlays()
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
  <RouteSheet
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
      @pick="overlays.openSheet('capture-place', { as: actor.id, place: $event.id, from: 'list' })"
    />
    <template v-if="offers(state, 'add-place')" #dock>
      <button
        type="button"
        class="button"
        @click="overlays.openSheet('add-place', { captor: actor.id })"
      >
        <Plus :size="18" />{{ t('places.add') }}
      </button>
    </template>
  </RouteSheet>
</template>
