<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { heldPlaceText } from '@/app/words/places'
import { findById } from '@/core/model/lists'
import type { Place } from '@/core/model/state'
import BuildingState from '@/ui/BuildingState.vue'
import { matches } from '@/ui/matches'
import PlayerBadge from '@/ui/PlayerBadge.vue'
import SearchField from '@/ui/SearchField.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import { SEARCH_FROM } from './search-from'

const FILTERS = ['all', 'mine', 'others', 'damaged'] as const
type Filter = (typeof FILTERS)[number]

const overlays = useOverlays()
const { state, names } = useGame()
const filter = ref<Filter>('all')
const query = ref('')

const PASSES: Record<Filter, (place: Place) => boolean> = {
  all: () => true,
  mine: ({ owner }) => owner === state.value.turn.player,
  others: ({ owner }) => owner !== state.value.turn.player,
  damaged: ({ buildings }) => buildings.some(({ damage }) => damage > 0),
}

const shown = computed(() =>
  state.value.places
    .filter(
      (place) => PASSES[filter.value](place) && matches(names.value.place(place.id), query.value),
    )
    .sort((a, b) => Number(PASSES.mine(b)) - Number(PASSES.mine(a))),
)
</script>

<template>
  <main class="body">
    <SearchField
      v-if="state.places.length >= SEARCH_FROM"
      v-model="query"
      :label="t('places.search')"
    />
    <SegmentedChoice
      v-model="filter"
      :label="t('places.filter')"
      :options="FILTERS"
      :text="(each) => t(`places.filters.${each}`)"
    />
    <button
      v-for="place in shown"
      :key="place.id"
      type="button"
      class="card rows place"
      @click="overlays.openSheet('place', { place: place.id })"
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
      v-if="!state.result"
      type="button"
      class="button"
      @click="overlays.openSheet('add-place')"
    >
      <Plus :size="18" />{{ t('places.add') }}
    </button>
  </main>
</template>
