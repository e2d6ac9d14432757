<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { offers } from '@/core/actions/decide'
import { frontWeights } from '@/core/queries/targets'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { shortened } from '@/text/sentences/names'
import { searchText } from '@/text/sentences/places'
import SearchField from '@/ui/fields/SearchField.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import WorldMap from '@/widgets/map/WorldMap.vue'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import { usePlaceSearch } from '@/widgets/places/use-place-search'
import MapOrList from './MapOrList.vue'
import { filtered, filtersFor, type PlaceFilter } from './place-filters'
import PlaceList from './PlaceList.vue'

const sheets = useSheets()
const { state, names, toPlay } = useGame()

const filters = filtersFor(state.value.rules)
const filter = ref(filters[0])
const { query, found } = usePlaceSearch(
  () => state.value,
  () => state.value.places,
)
const shown = computed(() => found.value ?? filtered(state.value, filter.value, toPlay.value))
const front = computed(() => toPlay.value && frontWeights(state.value, toPlay.value))

function filterText(each: PlaceFilter): string {
  return each === 'mine' && toPlay.value
    ? shortened(names.value.power(toPlay.value.id))
    : t(`places.filters.${each}`)
}
</script>

<template>
  <div class="body">
    <MapOrList job="browsing" :has-map="!!state.rules.board" both>
      <template #map>
        <!-- Each turn opens on the front of the power whose turn it is. -->
        <WorldMap
          :key="state.turn.serial"
          :table="state"
          :front="front"
          @pick="sheets.openSheet('place', { place: $event })"
        />
      </template>
      <template v-if="state.places.length >= SEARCH_FROM" #search>
        <SearchField v-model="query" :label="searchText(state.rules)" />
      </template>
      <SegmentedChoice
        v-if="!found"
        v-model="filter"
        :label="t('places.filter')"
        :options="filters"
        :text="filterText"
      />
      <PlaceList v-if="shown.length > 0" :places="shown" />
      <p v-else class="card small">
        {{ t(found ? 'places.noMatch' : filter === 'damaged' ? 'places.noDamage' : 'places.none') }}
      </p>
      <button
        v-if="!state.result && offers(state, 'add-place')"
        type="button"
        class="button"
        @click="sheets.openSheet('add-place')"
      >
        <Plus :size="18" />{{ t('places.add') }}
      </button>
    </MapOrList>
  </div>
</template>
