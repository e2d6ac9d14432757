<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { findById } from '@/core/model/lists'
import type { Place } from '@/core/model/state'
import ListRow from '@/ui/ListRow.vue'
import { matches } from '@/ui/matches'
import PlayerBadge from '@/ui/PlayerBadge.vue'
import SearchField from '@/ui/SearchField.vue'
import { SEARCH_FROM } from './search-from'

const props = defineProps<{ places: Place[]; detail: (place: Place) => string; empty: string }>()
defineEmits<{ pick: [place: Place] }>()
const { state, names } = useGame()

const query = ref('')
const shown = computed(() =>
  props.places.filter(({ id }) => matches(names.value.place(id), query.value)),
)
</script>

<template>
  <SearchField v-if="places.length >= SEARCH_FROM" v-model="query" :label="t('places.search')" />
  <div v-if="shown.length > 0" class="card rows">
    <ListRow
      v-for="place in shown"
      :key="place.id"
      :title="names.place(place.id)"
      :detail="detail(place)"
      @click="$emit('pick', place)"
    >
      <template #lead><PlayerBadge :player="findById(state.players, place.owner)" /></template>
    </ListRow>
  </div>
  <p v-else class="card small">{{ query ? t('places.noMatch') : empty }}</p>
</template>
