<script setup lang="ts">
import { Map as MapIcon } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { findById } from '@/core/model/lists'
import { sameData } from '@/core/model/plain-data'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, Setup } from '@/core/model/setup'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { searchText } from '@/text/sentences/places'
import SearchField from '@/ui/fields/SearchField.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import { usePlaceSearch } from '@/widgets/places/use-place-search'
import SetupPlaceRow from './SetupPlaceRow.vue'

/** A board is too big to list: this shows what a search finds, or else what has been changed. */
const props = defineProps<{ setup: Setup; printed: Setup; rules: Ruleset }>()
const sheets = useSheets()
const { query, found } = usePlaceSearch(
  () => props.setup,
  () => props.setup.places,
)

// The field is at the foot of the form, where its results would be out of sight.
const section = useTemplateRef('section')
watch(query, () => section.value?.scrollIntoView(), { flush: 'post' })

function facts(place?: PlaceSetup): unknown[] {
  return [place?.owner, place?.value, [...(place?.buildings ?? [])].sort(), place?.damage]
}

const shown = computed(
  () =>
    found.value ??
    props.setup.places.filter(
      (place) => !sameData(facts(place), facts(findById(props.printed.places, place.id))),
    ),
)
</script>

<template>
  <section ref="section" class="stack" :class="{ searching: found }">
    <h2 class="heading">{{ t('setup.owners') }}</h2>
    <div class="card rows">
      <ListRow
        :icon="MapIcon"
        :title="t('takeOver.open')"
        :detail="t('takeOver.openDetail')"
        @click="sheets.openSheet('setup-place')"
      />
    </div>
    <SearchField v-model="query" :label="searchText(rules)" />
    <div v-if="shown.length > 0" class="card rows">
      <SetupPlaceRow
        v-for="place in shown"
        :key="place.id"
        :place="place"
        :setup="setup"
        :rules="rules"
      />
    </div>
    <p v-else class="card small">
      {{ found ? t('places.noMatch') : t('setup.asPrinted', { count: setup.places.length }) }}
    </p>
  </section>
</template>

<style scoped>
.searching {
  align-content: start;
  min-height: 100%;
}
</style>
