<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { placeText } from '@/app/words/places'
import { sideOf, type Place, type Player } from '@/core/model/state'
import { isFriendly } from '@/core/places/ownership'
import RouteSheet from '@/ui/RouteSheet.vue'
import PlacePicker from '../places/PlacePicker.vue'

const props = defineProps<{ actor: Player }>()
const overlays = useOverlays()
const { state, names } = useGame()

/** Places to win back come first, then those that nobody defends. */
function likelihood(place: Place): number {
  if (sideOf(state.value, place.originalOwner) === props.actor.side) return 2
  return place.owner === null ? 1 : 0
}

const places = computed(() =>
  state.value.places
    .filter((place) => !isFriendly(state.value, place, props.actor))
    .sort((a, b) => likelihood(b) - likelihood(a)),
)
</script>

<template>
  <RouteSheet
    :title="t('capture.pick', { player: names.player(actor.id) })"
    :subtitle="t('capture.which')"
    :player="actor"
    rule="capture"
  >
    <PlacePicker
      :places="places"
      :detail="(place) => placeText(state.rules, place)"
      :empty="t('capture.none')"
      @pick="overlays.openSheet('capture-place', { as: actor.id, place: $event.id })"
    />
    <template #dock>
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
