<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { dotted } from '@/app/words/names'
import { buildingText } from '@/app/words/places'
import { standingBuildings, type Place, type Player } from '@/core/model/state'
import { targetsFor } from '@/core/readings/targets'
import RouteSheet from '@/ui/RouteSheet.vue'
import { SEARCH_FROM } from '../places/find-places'
import PlacePicker from '../places/PlacePicker.vue'

const props = defineProps<{ actor: Player }>()
const overlays = useOverlays()
const { state, names } = useGame()

const places = computed(() =>
  targetsFor(state.value, props.actor).filter(({ place }) => standingBuildings(place).length > 0),
)

function targets(place: Place): string {
  return dotted(
    ...standingBuildings(place).map(({ kind, damage }) =>
      damage > 0 ? t('raid.damaged', { building: buildingText(kind), damage }) : buildingText(kind),
    ),
  )
}
</script>

<template>
  <RouteSheet
    :title="t('raid.pick', { player: names.player(actor.id) })"
    :subtitle="t('capture.which')"
    :player="actor"
    rule="bombing"
    :tall="places.length >= SEARCH_FROM"
  >
    <PlacePicker
      :targets="places"
      :detail="targets"
      :empty="t('raid.none')"
      @pick="overlays.openSheet('raid-place', { as: actor.id, place: $event.id })"
    />
  </RouteSheet>
</template>
