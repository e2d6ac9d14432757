<script setup lang="ts">
import { computed } from 'vue'
import { standingBuildings, type Place, type Player } from '@/core/model/state'
import { targetsFor } from '@/core/queries/targets'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { buildingText } from '@/text/sentences/places'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import PlacePicker from './PlacePicker.vue'

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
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
  <AppSheet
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
      @pick="sheets.openSheet('raid-place', { as: actor.id, place: $event.id })"
    />
  </AppSheet>
</template>
