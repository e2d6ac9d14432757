<script setup lang="ts">
import { useOverlays } from '@/app/overlays'
import { dotted, namesIn } from '@/app/words/names'
import { buildingText, placeText } from '@/app/words/places'
import { findById } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, Setup } from '@/core/model/setup'
import ListRow from '@/ui/ListRow.vue'
import PlayerBadge from '@/ui/PlayerBadge.vue'

defineProps<{ place: PlaceSetup; setup: Setup; rules: Ruleset }>()
const overlays = useOverlays()
</script>

<template>
  <ListRow
    :title="namesIn(setup).place(place.id)"
    :detail="dotted(placeText(rules, place), ...place.buildings.map(buildingText))"
    @click="overlays.openSheet('place', { place: place.id })"
  >
    <template #lead><PlayerBadge :player="findById(setup.players, place.owner)" /></template>
  </ListRow>
</template>
