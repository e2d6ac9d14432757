<script setup lang="ts">
import { computed } from 'vue'
import { standingBuildings, type Place, type Player } from '@/core/model/state'
import { raidWeights, targetsFor } from '@/core/queries/targets'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { buildingText } from '@/text/sentences/buildings'
import { dotted } from '@/text/sentences/names'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { byReach } from './place-groups'
import PlacePicker from './PlacePicker.vue'

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { state, names } = useGame()

const targets = computed(() =>
  targetsFor(state.value, props.actor).filter(({ place }) => standingBuildings(place).length > 0),
)
const front = raidWeights(state.value, props.actor)

function buildingsOf(place: Place): string {
  return dotted(
    ...standingBuildings(place).map(({ kind, damage }) =>
      damage > 0 ? t('raid.damaged', { building: buildingText(kind), damage }) : buildingText(kind),
    ),
  )
}
</script>

<template>
  <AppSheet
    :title="t('raid.pick', { player: names.power(actor.id) })"
    :subtitle="t('raid.which')"
    :player="actor"
    rule="bombing"
    :tall="targets.length >= SEARCH_FROM"
    :full="!!state.rules.board"
  >
    <PlacePicker
      :groups="byReach(state.rules, targets)"
      :front="front"
      fades
      :detail="buildingsOf"
      :refusal="({ id }) => t('raid.noTarget', { place: names.place(id) })"
      :empty="t('raid.none')"
      @pick="sheets.openSheet('raid-place', { as: actor.id, place: $event.id })"
    />
  </AppSheet>
</template>
