<script setup lang="ts">
import type { Place } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import BuildingIcons from './BuildingIcons.vue'
import IncomeCoin from './IncomeCoin.vue'
import PlaceName from './PlaceName.vue'

/** Places with nothing to repair. Those with only a name and a value go two to a line. */
defineProps<{ places: readonly Place[] }>()
const sheets = useSheets()
const { state, names } = useGame()

function noteOn({ kind, objective, cutOff }: Place): string {
  return dotted(
    kind !== 'city' && kind !== 'territory' && t(`place.${kind}`),
    !!objective && t('place.objective', { count: objective }),
    cutOff && t('place.cutOff'),
  )
}
</script>

<template>
  <div class="card places">
    <button
      v-for="place in places"
      :key="place.id"
      type="button"
      class="row"
      :class="{ whole: place.buildings.length > 0 || noteOn(place) }"
      @click="sheets.openSheet('place', { place: place.id })"
    >
      <span class="grow">
        <PlaceName :place="place" :name="names.place(place.id)" />
        <span v-if="noteOn(place)" class="small">{{ noteOn(place) }}</span>
      </span>
      <IncomeCoin :rules="state.rules" :value="place.value" />
      <BuildingIcons :buildings="place.buildings" />
    </button>
  </div>
</template>

<style scoped>
.places {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(9.25rem, 100%), 1fr));
  padding: 0;
  overflow: clip;
}

/* Each draws the line above it across the whole card, so a last one alone leaves no gap in it. */
.row {
  position: relative;
  flex-wrap: wrap;
  gap: 0 7px;
  min-height: var(--target);
  padding: 2px 4px 2px var(--gutter);
  font-size: 0.875rem;
  line-height: 1.15;
}

.row::before {
  position: absolute;
  top: -1px;
  left: 0;
  width: 400%;
  border-top: 1px solid var(--line);
  content: '';
}

.grow {
  flex-basis: 6rem;
}

.whole {
  grid-column: 1 / -1;
  padding-right: var(--gutter);
}
</style>
