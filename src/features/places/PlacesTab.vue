<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { offers } from '@/core/actions/decide'
import { findById } from '@/core/model/lists'
import type { Place } from '@/core/model/state'
import { frontOf } from '@/core/places/reach'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { heldPlaceText } from '@/text/sentences/places'
import SearchField from '@/ui/fields/SearchField.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import BuildingState from '@/widgets/places/BuildingState.vue'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import { usePlaceSearch } from '@/widgets/places/use-place-search'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

const sheets = useSheets()
const { state, names, toPlay } = useGame()

type Filter = 'all' | 'mine' | 'others' | 'front' | 'damaged'
const filters: Filter[] = state.value.rules.board
  ? ['mine', 'front', 'damaged', 'all']
  : ['all', 'mine', 'others', ...(state.value.rules.buildings ? ['damaged' as const] : [])]
const filter = ref<Filter>(filters[0] ?? 'all')
const { query, found } = usePlaceSearch(
  () => state.value,
  () => state.value.places,
)

const isMine = ({ owner }: Place): boolean => owner === state.value.turn.player
const LISTS: Record<Filter, (places: readonly Place[]) => Place[]> = {
  all: (places) => [...places],
  mine: (places) => places.filter(isMine),
  others: (places) => places.filter((place) => !isMine(place)),
  front: () => (toPlay.value ? frontOf(state.value, toPlay.value) : []),
  damaged: (places) => places.filter(({ buildings }) => buildings.some(({ damage }) => damage > 0)),
}

/** The player's own first, and of those the ones with most to track. */
const shown = computed(
  () =>
    found.value ??
    LISTS[filter.value](state.value.places).sort(
      (a, b) => Number(isMine(b)) - Number(isMine(a)) || b.buildings.length - a.buildings.length,
    ),
)
</script>

<template>
  <div class="body">
    <SearchField
      v-if="state.places.length >= SEARCH_FROM"
      v-model="query"
      :label="t('places.search')"
    />
    <SegmentedChoice
      v-if="!found"
      v-model="filter"
      :label="t('places.filter')"
      :options="filters"
      :text="(each) => t(`places.filters.${each}`)"
    />
    <button
      v-for="place in shown"
      :key="place.id"
      type="button"
      class="card rows place"
      @click="sheets.openSheet('place', { place: place.id })"
    >
      <span class="row">
        <PlayerBadge :player="findById(state.players, place.owner)" />
        <span class="grow">
          <span class="strong">{{ names.place(place.id) }}</span>
          <span class="small">{{ heldPlaceText(state.rules, place, names) }}</span>
        </span>
      </span>
      <span v-for="building in place.buildings" :key="building.kind" class="row">
        <BuildingState :rules="state.rules" :building="building" />
      </span>
    </button>
    <p v-if="shown.length === 0" class="card small">
      {{ t(filter === 'damaged' && !query ? 'places.noDamage' : 'places.noMatch') }}
    </p>
    <button
      v-if="!state.result && offers(state, 'add-place')"
      type="button"
      class="button"
      @click="sheets.openSheet('add-place')"
    >
      <Plus :size="18" />{{ t('places.add') }}
    </button>
  </div>
</template>
