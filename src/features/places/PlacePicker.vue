<script setup lang="ts">
import { computed } from 'vue'
import { findById, groupBy } from '@/core/model/lists'
import type { Place } from '@/core/model/state'
import type { Target } from '@/core/queries/targets'
import { usePainted } from '@/platform/paint'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import SearchField from '@/ui/fields/SearchField.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import { usePlaceSearch } from '@/widgets/places/use-place-search'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

/** Lists the targets. A search finds any place, so that a wrong one gets its objection. */
const props = defineProps<{ targets: Target[]; detail: (place: Place) => string; empty: string }>()
defineEmits<{ pick: [place: Place] }>()
const { state, names } = useGame()
const { query, found } = usePlaceSearch(
  () => state.value,
  () => state.value.places,
)

const isPainted = usePainted()
const groups = computed(() => {
  if (found.value) return found.value.length > 0 ? [{ heading: '', places: found.value }] : []
  return groupBy(
    isPainted.value ? props.targets : props.targets.slice(0, SEARCH_FROM),
    ({ reach }) => reach,
  ).map((group) => ({
    heading: state.value.rules.board ? t(`reach.${group[0].reach}`) : '',
    places: group.map(({ place }) => place),
  }))
})
</script>

<template>
  <SearchField v-if="targets.length >= SEARCH_FROM" v-model="query" :label="t('places.search')" />
  <template v-for="{ heading, places } in groups" :key="heading">
    <h3 v-if="heading" class="heading">{{ heading }}</h3>
    <div class="card rows">
      <ListRow
        v-for="place in places"
        :key="place.id"
        :title="names.place(place.id)"
        :detail="detail(place)"
        @click="$emit('pick', place)"
      >
        <template #lead><PlayerBadge :player="findById(state.players, place.owner)" /></template>
      </ListRow>
    </div>
  </template>
  <p v-if="groups.length === 0" class="card small">{{ found ? t('places.noMatch') : empty }}</p>
</template>
