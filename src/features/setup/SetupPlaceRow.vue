<script setup lang="ts">
import { findById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, Setup } from '@/core/model/setup'
import { useSheets } from '@/stores/sheets'
import { dotted, namesIn } from '@/text/sentences/names'
import { buildingText, placeText } from '@/text/sentences/places'
import ListRow from '@/ui/layout/ListRow.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

defineProps<{ place: PlaceSetup; setup: Setup; rules: Ruleset }>()
const sheets = useSheets()
</script>

<template>
  <ListRow
    :title="namesIn(setup).place(place.id)"
    :detail="dotted(placeText(rules, place), ...place.buildings.map(buildingText))"
    @click="sheets.openSheet('setup-place', { place: place.id })"
  >
    <template #lead><PlayerBadge :player="findById(setup.players, place.owner)" /></template>
  </ListRow>
</template>
