<script setup lang="ts">
import { computed, ref } from 'vue'
import { findById } from '@/core/model/lists'
import type { Place, State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { searchText } from '@/text/sentences/places'
import SearchField from '@/ui/fields/SearchField.vue'
import WorldMap from '@/widgets/map/WorldMap.vue'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import { usePlaceSearch } from '@/widgets/places/use-place-search'
import MapOrList from './MapOrList.vue'
import type { PlaceGroup } from './place-groups'
import PlaceOption from './PlaceOption.vue'

/** How many of a group of remote places are listed at first. */
const FOLDED = 3
/** No phone shows more at once. */
const ROWS_IN_VIEW = 14

/** Picks from the map or the list. A search finds any place, so that a wrong one gets its objection. */
const props = defineProps<{
  groups: PlaceGroup[]
  front: ReadonlyMap<Id, number>
  detail: (place: Place) => string
  /** Why a place that was tapped on the map is not among those to pick. */
  refusal: (place: Place) => string
  empty: string
  /** Without it, a pick leads on to another sheet. */
  chosen?: readonly Id[]
  /** The map shows this table in place of the present one. */
  preview?: State
  fades?: boolean
}>()
const emit = defineEmits<{ pick: [place: Place] }>()
const { state } = useGame()
const { query, found } = usePlaceSearch(
  () => state.value,
  () => state.value.places,
)

const listed = computed(() => props.groups.flatMap(({ places }) => places))
const targets = computed(
  () => new Set([...listed.value.map(({ id }) => id), ...(props.chosen ?? [])]),
)
const isSearchable = computed(() => !!state.value.rules.board || listed.value.length >= SEARCH_FROM)

const unfolded = ref<(string | undefined)[]>([])
const shown = computed(() => {
  const groups: PlaceGroup[] = found.value ? [{ places: found.value }] : props.groups
  return groups
    .filter(({ places }) => places.length > 0)
    .map(({ heading, places, isRemote }) => {
      const isFolded = isRemote && places.length > SEARCH_FROM && !unfolded.value.includes(heading)
      const some = isFolded ? places.slice(0, FOLDED) : places
      return { heading, places: some, more: places.length - some.length }
    })
})

const firstRows = computed(() => {
  let room = ROWS_IN_VIEW
  return shown.value.flatMap((group) => {
    const places = group.places.slice(0, Math.max(0, room))
    room -= places.length
    return places.length > 0 ? { ...group, places, more: 0 } : []
  })
})

const refused = ref<Id>()
const note = computed(() => {
  const place = findById(state.value.places, refused.value)
  if (place && !targets.value.has(place.id)) return props.refusal(place)
  return listed.value.length === 0 ? props.empty : ''
})

function pickOnMap(id: Id): void {
  const place = findById(state.value.places, id)
  refused.value = targets.value.has(id) ? undefined : id
  if (place && !refused.value) emit('pick', place)
}
</script>

<template>
  <MapOrList job="picking" :has-map="!!state.rules.board">
    <template #map>
      <WorldMap
        v-bind="{ front, targets, chosen, fades }"
        :table="preview ?? state"
        @pick="pickOnMap"
      >
        <p class="note" :class="{ card: note }" role="status">{{ note }}</p>
      </WorldMap>
    </template>
    <template v-if="isSearchable" #search>
      <SearchField v-model="query" :label="searchText(state.rules)" />
    </template>
    <template #default="{ isNew }">
      <template v-for="{ heading, places, more } in isNew ? firstRows : shown" :key="heading ?? ''">
        <h3 v-if="heading" class="heading">{{ heading }}</h3>
        <div class="card rows">
          <PlaceOption
            v-for="place in places"
            :key="place.id"
            :place="place"
            :detail="detail(place)"
            :ticked="chosen?.includes(place.id)"
            @pick="$emit('pick', place)"
          />
          <button v-if="more > 0" type="button" class="row link" @click="unfolded.push(heading)">
            {{ t('app.showMore', { count: more }) }}
          </button>
        </div>
      </template>
      <p v-if="shown.length === 0" class="card small">{{ found ? t('places.noMatch') : empty }}</p>
    </template>
  </MapOrList>
</template>

<style scoped>
.note {
  position: absolute;
  right: 6px;
  bottom: 6px;
  max-width: calc(100% - 102px);
  font-size: 0.8125rem;
  pointer-events: none;
}

.note.card {
  padding: 6px 10px;
}
</style>
