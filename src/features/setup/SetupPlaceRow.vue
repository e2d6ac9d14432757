<script setup lang="ts">
import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, Setup } from '@/core/model/setup'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { buildingText } from '@/text/sentences/buildings'
import { dotted, namesIn } from '@/text/sentences/names'
import { placeAndCityText, placeText } from '@/text/sentences/places'
import ListRow from '@/ui/layout/ListRow.vue'
import HolderBadge from '@/widgets/places/HolderBadge.vue'

defineProps<{ place: PlaceSetup; setup: Setup; rules: Ruleset }>()
const sheets = useSheets()

function buildingsOf({ buildings, damage }: PlaceSetup): string[] {
  return buildings.map((kind) => {
    const points = damage?.find(({ building }) => building === kind)?.points
    const building = buildingText(kind)
    return points ? t('raid.damaged', { building, damage: points }) : building
  })
}
</script>

<template>
  <ListRow
    :title="placeAndCityText(place, namesIn(setup))"
    :detail="dotted(placeText(rules, place), ...buildingsOf(place))"
    @click="sheets.openSheet('setup-place', { place: place.id })"
  >
    <template #lead><HolderBadge :table="setup" :owner="place.owner" /></template>
  </ListRow>
</template>
